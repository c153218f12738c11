/* The checksum of a save: CRC-32, as zlib computes it. */
#ifndef CRI_CRC32_H
#define CRI_CRC32_H

#include <stddef.h>
#include <stdint.h>

uint32_t cri_crc32(const char *bytes, size_t count);

#endif
