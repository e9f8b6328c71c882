// Runs of bytes, filtered and deflated.
#include <stb_image.h>
#include <string.h>

#include "world/pack/format.h"

// Row by row, so that one side is read or written in order.
static inline void turn(const uint8_t *restrict from, uint8_t *restrict to, size_t size, size_t stride, size_t lane,
                        bool to_columns) {
    size_t column_size = size / stride * lane;
    for (size_t row = 0, in_rows = 0; row < column_size; row += lane)
        for (size_t in_columns = row; in_columns < size; in_columns += column_size, in_rows += lane)
            memcpy(to + (to_columns ? in_columns : in_rows), from + (to_columns ? in_rows : in_columns), lane);
}

void tine_pack_filter_apply(tine_pack_filter filter, const uint8_t *plain, uint8_t *filtered, size_t size) {
    uint8_t *differences = memcpy(tine_resize(NULL, size), plain, size);
    for (int32_t pass = 0; pass < 2; pass++)
        for (size_t lag = filter.lags[pass], i = size; lag && i-- > lag;)
            differences[i] = (uint8_t)(differences[i] - differences[i - lag]);
    if (filter.stride)
        turn(differences, filtered, size, filter.stride, filter.lane, true);
    else
        memcpy(filtered, differences, size);
    tine_free(differences);
}

static void undo_columns(tine_pack_filter filter, const uint8_t *columns, uint8_t *rows, size_t size) {
    if (filter.lane == 1) // as constants, the copies are single moves
        turn(columns, rows, size, filter.stride, 1, false);
    else
        turn(columns, rows, size, filter.stride, 4, false);
}

static void undo_lag(uint8_t *bytes, size_t size, size_t lag) {
    for (size_t i = lag; lag && i < size; i++)
        bytes[i] = (uint8_t)(bytes[i] + bytes[i - lag]);
}

static bool take_run(tine_reader *in, uint8_t *out, size_t size) {
    tine_pack_filter filter;
    filter.lags[0] = (uint32_t)tine_take_number(in, size);
    filter.lags[1] = (uint32_t)tine_take_number(in, size);
    filter.stride = (uint32_t)tine_take_number(in, size);
    filter.lane = (uint32_t)tine_take_number(in, 4);
    size_t stored_size = 0;
    const char *stored = tine_take_bytes(in, &stored_size);
    if (filter.stride &&
        ((filter.lane != 1 && filter.lane != 4) || filter.stride % filter.lane || size % filter.stride))
        return false;
    uint8_t *filtered = filter.stride ? tine_alloc(size) : out;
    bool whole = stored_size == size;
    if (whole)
        memcpy(filtered, stored, size);
    else
        whole = stbi_zlib_decode_noheader_buffer((char *)filtered, (int)size, stored, (int)stored_size) == (int)size;
    if (whole && filter.stride)
        undo_columns(filter, filtered, out, size);
    if (filter.stride)
        tine_free(filtered);
    for (int32_t pass = 0; whole && pass < 2; pass++)
        undo_lag(out, size, filter.lags[pass]);
    return whole;
}

bool tine_take_block(tine_reader *in, uint8_t *out, size_t size) {
    for (size_t run; size > 0; out += run, size -= run) {
        run = (size_t)tine_take_number(in, size);
        if (run == 0 || !take_run(in, out, run))
            return tine_reader_fail(in, "its contents are malformed");
    }
    return tine_reader_ok(in);
}
