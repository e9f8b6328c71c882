// Copies an ELF program, with its search path for libraries set to lib/ beside it. The path that it was linked with is
// this machine's, and on a player's anyone might own those folders.
#include <elf.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "app/develop/develop.h"

enum { MAX_PROGRAM = 1 << 30, RUNNABLE = 0755 };

static void *part_of(const tine_buffer *file, uint64_t offset, uint64_t size) {
    return offset <= file->size && size <= file->size - offset ? file->bytes + offset : NULL;
}

static bool replace_search_path(const tine_buffer *file, const Elf64_Shdr *dynamic, const Elf64_Shdr *strings) {
    static const char own[] = "$ORIGIN/lib";
    Elf64_Dyn *entries = part_of(file, dynamic->sh_offset, dynamic->sh_size);
    char *text = part_of(file, strings->sh_offset, strings->sh_size);
    for (size_t i = 0; entries && text && i < dynamic->sh_size / sizeof *entries; i++) {
        uint64_t start = entries[i].d_un.d_val;
        if ((entries[i].d_tag != DT_RPATH && entries[i].d_tag != DT_RUNPATH) || start >= strings->sh_size)
            continue;
        size_t room = strnlen(text + start, strings->sh_size - start);
        if (room < strlen(own))
            return false;
        strncpy(text + start, own, room);
        entries[i].d_tag = DT_RPATH; // which, unlike the newer kind, also holds for the libraries of libraries
        return true;
    }
    return false;
}

static bool set_search_path(const tine_buffer *file) {
    const Elf64_Ehdr *header = part_of(file, 0, sizeof *header);
    if (!header || memcmp(header->e_ident, ELFMAG, SELFMAG) != 0 || header->e_ident[EI_CLASS] != ELFCLASS64)
        return false;
    const Elf64_Shdr *sections = part_of(file, header->e_shoff, header->e_shnum * sizeof *sections);
    for (int32_t i = 0; sections && i < header->e_shnum; i++)
        if (sections[i].sh_type == SHT_DYNAMIC && sections[i].sh_link < header->e_shnum)
            return replace_search_path(file, &sections[i], &sections[sections[i].sh_link]);
    return false;
}

bool tine_copy_program(const char *from, const char *to, tine_error *error) {
    tine_buffer program = {0};
    bool ok = tine_file_read(from, MAX_PROGRAM, &program, error) &&
              (set_search_path(&program) ||
               tine_fail(error, "%s: it is not a 64-bit program with an rpath of 11 bytes or more to replace", from)) &&
              tine_file_write(to, program.bytes, program.size, error) &&
              (chmod(to, RUNNABLE) == 0 || tine_fail(error, "%s: cannot make it runnable: %s", to, strerror(errno)));
    tine_buffer_free(&program);
    return ok;
}
