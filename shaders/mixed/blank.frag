/* For draws whose only purpose is to increment a query. */
// versions: 330, 300 es

void main()
{
}
