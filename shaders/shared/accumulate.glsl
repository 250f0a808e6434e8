/*
 * The accumulate stage: what one listed edge adds to the winding of a sample, always 0 or +-1.
 * A lane is one sample in GLSL and a vector of them in C. Positions are from the tile's corner.
 *
 * A sample exactly on an edge lies right of it and above it, so of two paths that share the edge,
 * exactly one has the sample.
 */

/* An edge from its lower end upwards. */
STRUCT(Slope)
{
    int x, y, run, rise;
    float direction;
};

FUNCTION int get_low_half(int pair)
{
    return ((pair & 0xFFFF) ^ 0x8000) - 0x8000;
}

FUNCTION Edge unpack_edge(ListedEdge listed)
{
    Edge edge;
    edge.from_x = get_low_half(listed.from);
    edge.from_y = listed.from >> 16;
    edge.to_x = edge.from_x + (get_low_half(listed.delta) >> 1);
    edge.to_y = edge.from_y + (listed.delta >> 16);
    edge.marked = listed.delta & 1;
    return edge;
}

FUNCTION Slope make_slope(Edge edge)
{
    bool rises = edge.from_y < edge.to_y;
    Slope slope;
    slope.x = rises ? edge.from_x : edge.to_x;
    slope.y = rises ? edge.from_y : edge.to_y;
    slope.run = (rises ? edge.to_x : edge.from_x) - slope.x;
    slope.rise = (rises ? edge.to_y : edge.from_y) - slope.y;
    slope.direction = rises ? 1.0f : -1.0f;
    return slope;
}

FUNCTION bool slope_spans(Slope slope, int y)
{
    return y >= slope.y && y < slope.y + slope.rise;
}

/* For samples at (pixel_x + sample_x, y), where the slope spans y. */
FUNCTION LaneFloat compute_edge_winding(Slope slope, LaneInt pixel_x, int sample_x, int y)
{
    int threshold = slope.run * (y - slope.y) + slope.rise * (slope.x - sample_x);
    return where(slope.rise * pixel_x >= threshold, slope.direction);
}

FUNCTION bool crosses_left_border(Edge edge)
{
    return (edge.from_x < 0) != (edge.to_x < 0);
}

/* The vertical edge that walk.glsl adds to an edge that crosses the left border. */
FUNCTION LaneFloat compute_border_winding(Edge edge, LaneInt y)
{
    bool enters = edge.from_x < 0;
    return where(y >= (enters ? edge.from_y : edge.to_y), enters ? -1.0f : 1.0f);
}

/*
 * Shared edges. Of the raster samples of a colour sample, one is the reference sample. Any other takes the
 * reference sample's winding if marked edges lie between the two, and else keeps its own. So every winding
 * is one that the path really has within the pixel, and unmarked edges stay antialiased.
 *
 * Summed over a tile's marked edges, count_marked_crossings differs between a sample and its reference by
 * the signed count of those that cross the way from the reference sample, horizontally and then vertically.
 */

FUNCTION LaneFloat passes_vertex(int vertex_x, int vertex_y, LaneInt x, int y, int reference_y)
{
    return where(x >= vertex_x, (vertex_y <= y ? 1.0f : 0.0f) - (vertex_y <= reference_y ? 1.0f : 0.0f));
}

FUNCTION LaneFloat count_marked_crossings(Edge edge, LaneInt pixel_x, int sample_x, int y, int reference_y)
{
    Slope slope = make_slope(edge);
    LaneFloat ends = passes_vertex(edge.to_x, edge.to_y, pixel_x + sample_x, y, reference_y) -
                     passes_vertex(edge.from_x, edge.from_y, pixel_x + sample_x, y, reference_y);
    return slope_spans(slope, y) ? ends + compute_edge_winding(slope, pixel_x, sample_x, y) : ends;
}

FUNCTION LaneFloat resolve_shared_winding(LaneFloat winding, LaneFloat crossings, LaneFloat reference_winding,
                                  LaneFloat reference_crossings)
{
    return winding + (reference_winding - winding) * where(crossings != reference_crossings, 1.0f);
}
