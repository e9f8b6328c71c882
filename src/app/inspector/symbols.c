// The name of a function, from its file's own table of symbols. The loader's table lacks the static ones.
#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "app/inspector/profiler.h"

static const char *find_symbol(const ElfW(Ehdr) * file, uintptr_t address) {
    const char *bytes = (const char *)file;
    const ElfW(Shdr) *sections = (const void *)(bytes + file->e_shoff);
    for (const ElfW(Shdr) *table = sections; table < sections + file->e_shnum; table++) {
        const ElfW(Sym) *symbols = (const void *)(bytes + table->sh_offset);
        for (size_t i = 0; table->sh_type == SHT_SYMTAB && i < table->sh_size / sizeof *symbols; i++)
            if (symbols[i].st_value == address && ELF64_ST_TYPE(symbols[i].st_info) == STT_FUNC)
                return bytes + sections[table->sh_link].sh_offset + symbols[i].st_name;
    }
    return NULL;
}

bool tine_function_name(tine_system *function, char *name, size_t size) {
    void *address = NULL, *map = NULL;
    memcpy((void *)&address, (const void *)&function, sizeof address);
    Dl_info about;
    if (!dladdr1(address, &about, &map, RTLD_DL_LINKMAP))
        return false;
    const struct link_map *loaded = map;
    int descriptor = open(loaded->l_name[0] ? loaded->l_name : "/proc/self/exe", O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    size_t length = (size_t)lseek(descriptor, 0, SEEK_END);
    void *file = mmap(NULL, length, PROT_READ, MAP_PRIVATE, descriptor, 0);
    close(descriptor);
    if (file == MAP_FAILED)
        return false;
    const char *found = find_symbol(file, (uintptr_t)address - loaded->l_addr);
    if (found)
        snprintf(name, size, "%.*s", (int)strcspn(found, "."), found); // without what an optimizer adds
    munmap(file, length);
    return found != NULL;
}
