"""The class of every GL command: the state that it changes, and what it does besides.

A command that matches no row flushes the draw list, and invalidates the cached state. The names
of state groups are those of StateGroup in src/gl/state_cache.h, and the names of effects those of
Effect in src/context/command_class.h.
"""
import re
from dataclasses import dataclass

from registry import Command


@dataclass(frozen=True)
class CommandClass:
    state: str = ""  # separated by spaces, as the effects are
    effects: str = ""
    written_object: str = ""  # the type of the object that its arguments name, if it writes to one


def sets(state: str, effects: str = "") -> CommandClass:
    return CommandClass(state, effects)


def causes(effects: str) -> CommandClass:
    return CommandClass(effects=effects)


IRRELEVANT = CommandClass()
UNKNOWN = CommandClass("UNKNOWN", "OBSERVES_STENCIL INDEXES_STATE")
GEOMETRY = CommandClass("COLOR TEXCOORD", "GEOMETRY")
PIXEL_READ = CommandClass("BUFFER_DATA", "OBSERVES_STENCIL")

DRAWS = (r"(Multi(Mode)?)?Draw(Range)?(Array|Element|Mesh|Transform|Tex).*|Rect[sifdx].*|Bitmap.*|"
         r"EvalMesh[12]")
SET_UNIFORM = r"(Program)?Uniform(Matrix)?[1-4].*"

# A display list never contains these, or their hooks report what they add to one.
NEVER_COMPILED = (r"(Get|Is).*|CallLists?|EndList|Clear|ClearBuffer(fv|iv|uiv|fi)|BlitFramebuffer|"
                  r"(Push|Pop)Attrib")

TEXTURE = r"(Multi)?Tex(ture)?"

# The first row that matches the command's core name decides. A hook named classify_glFoo replaces
# the row with a class that depends on the arguments.
CLASSES: list[tuple[str, CommandClass]] = [
    # Commands that observe or overwrite what pending draws produce.
    (r"Flush|Finish|FenceSync|SetFence.*|FinishFence.*|FrameTerminator.*", causes("PUBLISHES")),
    (rf"Getn?(Compressed)?{TEXTURE}(Sub)?Image.*|Readn?Pixels", PIXEL_READ),
    (r"QueryCounter|DispatchCompute.*|BlendBarrier.*", causes("OBSERVES_COLOR")),
    (r"MemoryBarrier.*", sets("BUFFER_DATA", "OBSERVES_COLOR")),
    (DRAWS, GEOMETRY),
    (r"Begin", CommandClass(GEOMETRY.state, "GEOMETRY OBSERVES_STENCIL")),
    (r"CallCommandListNV|DrawCommands.*|Wait(Vk)?Semaphore.*|AcquireKeyedMutex.*",
     CommandClass("UNKNOWN", "OVERWRITES_ANY")),
    (r"(Draw|Copy)Pixels|.*CopyImageSubData.*|BlitNamedFramebuffer|BlitFramebufferANGLE|"
     r"MulticastBlit.*|Invalidate(Named|Sub)?Framebuffer.*|DiscardFramebufferEXT",
     causes("OVERWRITES_ANY")),

    # Commands that write to an object flush only if a pending draw uses that object.
    (r"EGLImageTarget.*|TextureView.*|Tex(ture)?StorageMem.*|.*(Texture|Image)(Sampler)?Handle.*",
     CommandClass("TARGET TEXTURE_DATA", "OVERWRITES_ANY ALIASES_TEXTURES")),
    (rf"Copy{TEXTURE}Image.*",
     CommandClass("TEXTURE_DATA", "OBSERVES_STENCIL WRITES_TEXTURE REDEFINES_IMAGE", "texture")),
    (rf"Copy{TEXTURE}SubImage.*",
     CommandClass("TEXTURE_DATA", "OBSERVES_STENCIL WRITES_TEXTURE", "texture")),
    (rf"(Compressed)?{TEXTURE}(Image|Storage)[123].*|Generate.*Mipmap.*",
     CommandClass("TEXTURE_DATA", "WRITES_TEXTURE REDEFINES_IMAGE", "texture")),
    (rf"(Compressed|Clear|Invalidate)?{TEXTURE}((Sub)?Image|Parameter).*",
     CommandClass("TEXTURE_DATA", "WRITES_TEXTURE", "texture")),
    (r"DeleteTextures.*", sets("TEXTURE_DATA TEXTURE_BINDINGS OBJECT_NAMES SHADER_RESOURCES",
                               "WRITES_TEXTURE REDEFINES_IMAGE")),
    (r"SamplerParameter.*", CommandClass("TEXTURE_DATA", "", "sampler")),
    (r"DeleteSamplers", sets("TEXTURE_DATA TEXTURE_BINDINGS OBJECT_NAMES")),
    (r"(Clear|Invalidate)?(Named)?Buffer((Sub)?Data|Storage).*|Get(Named)?BufferSubData.*|"
     r"(Map|Unmap|FlushMapped)(Named)?Buffer.*", CommandClass("BUFFER_DATA", "", "buffer")),
    (r"(Named)?Copy(Named)?BufferSubData.*|GetQuery(Buffer)?Object.*", sets("BUFFER_DATA")),
    (r"DeleteBuffers",
     sets("BUFFER_DATA BUFFER_BINDINGS OBJECT_NAMES VERTEX_FORMAT SHADER_RESOURCES")),
    (r"LinkProgram|ProgramBinary|DeleteProgram|(Uniform|ShaderStorage)BlockBinding",
     CommandClass("PROGRAM_DATA PROGRAM OBJECT_NAMES UNIFORMS", "", "program")),
    (r"DeleteObjectARB", sets("PROGRAM_DATA PROGRAM OBJECT_NAMES")),
    (r"(Named)?Framebuffer(Renderbuffer|Texture|Parameter).*",
     CommandClass("TARGET", "OVERWRITES_ANY REDEFINES_IMAGE", "framebuffer")),
    (r"NamedFramebufferDrawBuffers?|FramebufferDrawBuffers?EXT",
     CommandClass("TARGET", "", "framebuffer")),
    (r"(Named)?RenderbufferStorage.*", CommandClass("TARGET", "OVERWRITES_ANY", "renderbuffer")),
    (r"Delete(Frame|Render)buffers.*", sets("TARGET FRAMEBUFFER", "OVERWRITES_ANY")),

    # State that a draw takes a snapshot of.
    (r"ColorMask", sets("COLOR_MASK")),
    (r"Blend(Func|Equation)(Separate)?(OES)?", sets("BLEND")),
    (r"BlendColor.*|AlphaFunc.*|LogicOp", sets("OPERATIONS")),
    (r"Depth(Func|Mask)", sets("DEPTH")),
    (r"FrontFace|CullFace|PolygonMode.*|PolygonOffset", sets("POLYGON")),
    (r"Stencil(Func|Op|Mask)(Separate)?(ATI)?|ActiveStencilFaceEXT", sets("STENCIL")),
    (r"Viewport", sets("VIEWPORT")),
    (r"Scissor", sets("SCISSOR")),
    (r"Clear(Color.*|Stencil)", sets("CLEAR_VALUES")),
    (r"ColorP?[34].*", sets("COLOR")),
    (r"(Multi)?TexCoordP?[1-4][a-z]*(NV|OES)?", sets("TEXCOORD")),
    (r"ArrayElement|Eval(Coord|Point).*|VertexAttribs?[ILP]?[1-4].*",
     sets("COLOR TEXCOORD FIXED_FUNCTION")),
    (r"ClipPlane.*", sets("CLIP_PLANES")),
    (r"MatrixMode|(Push|Pop)Matrix|(Load|Mult)(Transpose)?Matrix.*|LoadIdentity|"
     r"(Rotate|Scale|Translate|Ortho|Frustum)([dfx](OES)?)?", sets("MATRICES")),
    (r"UseProgram|BindProgramPipeline.*", sets("PROGRAM")),
    (r"UseProgramStages.*|DeleteProgramPipelines.*", sets("PROGRAM OBJECT_NAMES")),
    (SET_UNIFORM, sets("UNIFORMS")),
    (r".*UniformHandle.*|UniformSubroutinesuiv|(Program)?Uniformui64.*",
     sets("UNIFORMS", "OBSERVES_COLOR")),
    (r"ActiveTexture|BindSamplers?", sets("TEXTURE_BINDINGS")),
    (r"Bind(Multi)?Texture(s|Unit)?(EXT)?", sets("TEXTURE_BINDINGS SHADER_RESOURCES")),
    (r"BindBuffers?(Base|Range)?", sets("BUFFER_BINDINGS VERTEX_FORMAT SHADER_RESOURCES")),
    (r"BindImageTextures?(EXT)?", sets("SHADER_RESOURCES")),
    (r"BindVertexArray.*", sets("VERTEX_ARRAY")),
    (r"DeleteVertexArrays.*", sets("VERTEX_ARRAY VERTEX_FORMAT OBJECT_NAMES")),
    (r"(?!Get).*Pointer(EXT|NV)?|(En|Dis)able(ClientState|Vertex).*|InterleavedArrays|"
     r"VertexArray.*|Vertex(Attrib[IL]?(Format|Binding|Divisor)|BindingDivisor).*|"
     r"BindVertexBuffers?", sets("VERTEX_FORMAT")),
    (r"PopClientAttrib|(Push)?ClientAttribDefaultEXT",
     sets("VERTEX_ARRAY VERTEX_FORMAT BUFFER_BINDINGS")),
    (r"BindFramebuffer.*", sets("FRAMEBUFFER")),

    # The same for one draw buffer or viewport.
    (r"(En|Dis)ablei", sets("ENABLES TEXTURING FIXED_FUNCTION", "INDEXES_STATE")),
    (r"ColorMaski", sets("COLOR_MASK", "INDEXES_STATE")),
    (r"Blend(Func|Equation)(Separate)?i", sets("BLEND", "INDEXES_STATE")),
    (r"Viewport(Array|Indexed).*", sets("VIEWPORT", "INDEXES_STATE")),
    (r"Scissor(Array|Indexed).*", sets("SCISSOR", "INDEXES_STATE")),

    # State that only some passes read, when they run.
    (r"MultiTexEnv.*|TexEnv.*", sets("TEXTURING FIXED_FUNCTION SAMPLE_OPERATIONS")),
    (r"Fog(?!CoordPointer).*|SecondaryColorP?3.*|ShadeModel|ProvokingVertex|LightModel.*|Hint|"
     r"BindProgramARB|(Named)?Program(Env|Local)Parameter.*", sets("FIXED_FUNCTION")),
    (r"DepthRange.*|DepthBounds.*|PolygonStipple|SampleCoverage|SampleMaski|MinSampleShading",
     sets("SAMPLE_OPERATIONS")),
    (r"DrawBuffers?|(Begin|End)(Query|ConditionalRender).*", sets("TARGET")),

    # Commands that cannot affect a path draw, and those whose hooks report their class.
    (rf"{NEVER_COMPILED}|ClearNamedFramebuffer.*|NewList|End|Gen[A-Z].*|Create.*|"
     r"Check.*FramebufferStatus.*|AreTexturesResident.*|PrioritizeTextures|ListBase|DeleteLists|"
     r"(Vertex|Normal|Index|RasterPos|WindowPos)P?[1-4]?[a-z]*|EdgeFlagv?|Light[fi]v?|Material.*|"
     r"ColorMaterial|TexGen.*|Map[12][df]|MapGrid.*|Line(Width|Stipple)|Point(Size|Parameter).*|"
     r"Pixel(Store|Transfer|Map|Zoom).*|PrimitiveRestartIndex|PatchParameter.*|"
     r"Clear(Depth|Accum).*|"
     r"(Named)?(Framebuffer)?ReadBuffer.*|BindRenderbuffer.*|ClientActiveTexture|PushClientAttrib|"
     r"Debug.*|(Push|Pop)(DebugGroup|GroupMarker).*|.*Label.*|InsertEventMarkerEXT|StringMarker.*|"
     r"Shader(Source|Binary)|(Compile|Attach|Detach|Delete|Specialize)Shader|ProgramParameteri.*|"
     r"Bind(Attrib|FragData)Location.*|Validate.*|ActiveShaderProgram.*|TransformFeedbackVaryings|"
     r"(Client)?WaitSync|DeleteSync|(Init|Load|Push|Pop)Names?", IRRELEVANT),
]


def matches(command: Command, pattern: str) -> bool:
    return bool(re.fullmatch(f"gl({pattern})", command.core_name))


def classify_command(command: Command) -> CommandClass:
    return next((row for pattern, row in CLASSES if matches(command, pattern)), UNKNOWN)
