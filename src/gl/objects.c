#include "gl/objects.h"

bool object_create(const Device *device, GLenum kind, GLuint *name_pointer)
{
    Objects *objects = device->objects;
    if (!array_reserve(&objects->owned, objects->owned.count + 1))
        return false;
    if (kind == GL_TEXTURE)
        device->gl->GenTextures(1, name_pointer);
    else if (kind == GL_BUFFER)
        device->gl->GenBuffers(1, name_pointer);
    else if (kind == GL_RENDERBUFFER)
        device->gl->GenRenderbuffers(1, name_pointer);
    else if (kind == GL_FRAMEBUFFER)
        device->gl->GenFramebuffers(1, name_pointer);
    else
        *name_pointer = device->gl->CreateProgram();
    if (!*name_pointer)
        return false;

    objects->owned.items[objects->owned.count++] = (OwnedObject){.kind = kind,
                                                                 .name = *name_pointer,
                                                                 .name_pointer = name_pointer,
                                                                 .driver = device->driver};
    objects->low_name_bits |= UINT64_C(1) << (*name_pointer % 64);
    return true;
}

bool object_create_for_group(const Device *device, GLenum kind, GLuint *name_pointer)
{
    return object_create(&(Device){.gl = device->gl, .objects = device->objects}, kind,
                         name_pointer);
}

/* Each context has its own framebuffers. */
static bool is_accessible(const Device *device, const OwnedObject *object)
{
    return object->kind != GL_FRAMEBUFFER || object->driver == device->driver;
}

static void remove_owned(Objects *objects, OwnedObject *object)
{
    *object = array_last(&objects->owned);
    objects->owned.count--;
}

static void delete_owned(const Device *device, OwnedObject *object)
{
    if (object->kind == GL_TEXTURE)
        device->gl->DeleteTextures(1, &object->name);
    else if (object->kind == GL_BUFFER)
        device->gl->DeleteBuffers(1, &object->name);
    else if (object->kind == GL_RENDERBUFFER)
        device->gl->DeleteRenderbuffers(1, &object->name);
    else if (object->kind == GL_FRAMEBUFFER)
        device->gl->DeleteFramebuffers(1, &object->name);
    else
        device->gl->DeleteProgram(object->name);
    if (object->name_pointer)
        *object->name_pointer = 0;
    remove_owned(device->objects, object);
}

bool object_is_internal(const Objects *objects, GLenum kind, GLuint name)
{
    for (size_t i = 0; i < objects->owned.count; i++)
        if (objects->owned.items[i].kind == kind && objects->owned.items[i].name == name)
            return true;
    return false;
}

void object_delete(const Device *device, GLenum kind, GLuint name)
{
    for (size_t i = 0; i < device->objects->owned.count; i++) {
        OwnedObject *object = &device->objects->owned.items[i];
        if (object->kind == kind && object->name == name && is_accessible(device, object)) {
            delete_owned(device, object);
            return;
        }
    }
}

void object_abandon(Objects *objects, GLuint *name_pointer)
{
    for (size_t i = 0; *name_pointer && i < objects->owned.count; i++) {
        if (objects->owned.items[i].name_pointer == name_pointer) {
            objects->owned.items[i].name_pointer = NULL;
            *name_pointer = 0;
        }
    }
}

/* glGetError would also detect the failure, but would consume the application's pending error. */
bool buffer_allocate(const Device *device, GLenum target, size_t size, const void *data,
                     GLenum usage)
{
    GLint64 allocated = 0;
    device->gl->BufferData(target, (GLsizeiptr)size, data, usage);
    device->gl->GetBufferParameteri64v(target, GL_BUFFER_SIZE, &allocated);
    return (size_t)allocated == size;
}

bool texture_has_storage(const GladGLContext *gl, GLenum target)
{
    GLint allocated = 0;
    if (gl->GetTexLevelParameteriv)
        gl->GetTexLevelParameteriv(target, 0, GL_TEXTURE_HEIGHT, &allocated);
    else /* ES 3.0, where internal textures are immutable */
        gl->GetTexParameteriv(target, GL_TEXTURE_IMMUTABLE_FORMAT, &allocated);
    return allocated;
}

void objects_abandon(const Device *device)
{
    for (size_t i = device->objects->owned.count; i-- > 0;) {
        OwnedObject *object = &device->objects->owned.items[i];
        if (object->driver == device->driver && object->kind == GL_FRAMEBUFFER)
            remove_owned(device->objects, object);
        else if (object->driver == device->driver)
            *object = (OwnedObject){.kind = object->kind, .name = object->name};
    }
}

void objects_delete_abandoned(const Device *device)
{
    for (size_t i = device->objects->owned.count; i-- > 0;) {
        OwnedObject *object = &device->objects->owned.items[i];
        if (!object->name_pointer && is_accessible(device, object))
            delete_owned(device, object);
    }
}
