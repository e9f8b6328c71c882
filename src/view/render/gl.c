#include "view/render/gl.h"

#include <string.h>

const char *tine_graphics_name(void) {
#ifdef GL_UNMASKED_RENDERER_WEBGL
    const GLubyte *name = glGetString(GL_UNMASKED_RENDERER_WEBGL);
    return name ? (const char *)name : "WebGL2"; // a browser may keep it to itself
#else
    return (const char *)glGetString(GL_RENDERER);
#endif
}

static bool is_named_any_of(const char *const *names) {
    for (; *names; names++)
        if (strstr(tine_graphics_name(), *names))
            return true;
    return false;
}

bool tine_graphics_is_software(void) {
    return is_named_any_of((const char *[]){"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render", NULL});
}

bool tine_graphics_is_mobile(void) {
    return is_named_any_of((const char *[]){"Adreno", "Mali", "PowerVR", "Xclipse", NULL});
}

// A browser may take the context away at any moment. Its objects then cease to be, and their failures are no faults.
static void attach_stage(GLuint program, GLenum stage, const char *name, const char *source) {
    const char *pieces[] = {
        epoxy_is_desktop_gl() ? "#version 330 core\n"
                              : "#version 300 es\nprecision highp float; precision highp int;\n"
                                "precision highp sampler2D; precision highp usampler2D;\n"
                                "precision highp sampler2DShadow;\n",
        stage == GL_VERTEX_SHADER ? "#define VERTEX\n#line 1\n" : "#define FRAGMENT\n#line 1\n",
        source,
    };
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, TINE_LENGTH(pieces), pieces, NULL);
    glCompileShader(shader);
    GLint compiled = 0;
    char log[2048] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    TINE_ASSERT(compiled || !glIsShader(shader), "the shader '%s' does not compile: %s", name, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLuint tine_gl_program(const char *name, const char *source) {
    GLuint program = glCreateProgram();
    attach_stage(program, GL_VERTEX_SHADER, name, source);
    attach_stage(program, GL_FRAGMENT_SHADER, name, source);
    glLinkProgram(program);
    GLint linked = 0;
    char log[2048] = "";
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    TINE_ASSERT(linked || !glIsProgram(program), "the shader '%s' does not link: %s", name, log);
    return program;
}

typedef struct pixel_format {
    GLenum internal, layout, type;
} pixel_format;

// OpenGL 3.3 has no glTexStorage2D, and glTexImage2D wants these even with no pixels to read.
static pixel_format format_of(GLenum internal) {
    switch (internal) {
    case GL_R8: return (pixel_format){internal, GL_RED, GL_UNSIGNED_BYTE};
    case GL_RG8: return (pixel_format){internal, GL_RG, GL_UNSIGNED_BYTE};
    case GL_R32UI: return (pixel_format){internal, GL_RED_INTEGER, GL_UNSIGNED_INT};
    case GL_RGBA32UI: return (pixel_format){internal, GL_RGBA_INTEGER, GL_UNSIGNED_INT};
#ifdef GL_BGRA_EXT
    case GL_BGRA_EXT: return (pixel_format){epoxy_is_desktop_gl() ? GL_RGBA : internal, internal, GL_UNSIGNED_BYTE};
#endif
    case GL_RGBA32F: return (pixel_format){internal, GL_RGBA, GL_FLOAT};
    case GL_DEPTH_COMPONENT16: return (pixel_format){internal, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT};
    case GL_DEPTH_COMPONENT24: return (pixel_format){internal, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT};
    default: return (pixel_format){internal, GL_RGBA, GL_UNSIGNED_BYTE};
    }
}

GLenum tine_gl_copied_format(void) {
#ifdef GL_BGRA_EXT
    if (strstr(tine_graphics_name(), "llvmpipe"))
        return GL_BGRA_EXT;
#endif
    return GL_RGBA8;
}

GLuint tine_gl_texture(GLenum internal_format, int32_t width, int32_t height, GLint filter) {
    pixel_format format = format_of(internal_format);
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format.internal, width, height, 0, format.layout, format.type, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

GLuint tine_gl_framebuffer(GLuint color, GLuint depth) {
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color, 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth, 0);
    if (!color) {
        glDrawBuffers(1, (GLenum[]){GL_NONE});
        glReadBuffer(GL_NONE);
    }
    GLenum status = glCheckFramebufferStatus(GL_FRAMEBUFFER);
    TINE_ASSERT(status == GL_FRAMEBUFFER_COMPLETE || !glIsFramebuffer(framebuffer),
                "the device refuses a framebuffer (0x%x); is it too large?", status);
    return framebuffer;
}

void tine_gl_fill_buffer(GLenum target, GLuint *buffer, const void *bytes, size_t size, GLenum usage) {
    if (!*buffer)
        glGenBuffers(1, buffer);
    glBindBuffer(target, *buffer);
    glBufferData(target, (GLsizeiptr)size, bytes, usage);
}

void tine_gl_fill_table(GLuint *texture, tine_buffer *texels) {
    size_t row = TINE_TABLE_ROW * sizeof(float[4]);
    tine_buffer_append(texels, NULL, -texels->size % row);
    if (!*texture)
        *texture = tine_gl_texture(GL_RGBA32F, 1, 1, GL_NEAREST);
    glBindTexture(GL_TEXTURE_2D, *texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, TINE_TABLE_ROW, (GLsizei)(texels->size / row), 0, GL_RGBA, GL_FLOAT,
                 texels->bytes);
}

void tine_gl_attribute(GLuint location, GLint count, GLenum type, size_t stride, size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, type, type != GL_FLOAT, (GLsizei)stride, (const void *)offset);
}
