#include "core/hash.h"

#include <fmt/core.h>
#include <xxhash.h>

namespace regalia {

Hash hash_bytes(std::string_view bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::string hash_text(Hash hash) {
    return fmt::format("{:016x}", hash);
}

}  // namespace regalia
