#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "core/files.h"
#include "core/json_reader.h"

namespace regalia {

enum class DocumentKind : std::uint8_t { save, replay, records };

constexpr auto names_of(DocumentKind /*unused*/) {
    return name_list("save", "replay", "records");
}

inline constexpr int document_version = 1;
inline constexpr std::size_t max_document_bytes = std::size_t{32} << 20;

/// Tells a file that is meant to be a document from one that people edit.
bool is_document(const Path& path, std::string_view text);

/// A file that Regalia writes: JSON with its kind, format version, game, body and a checksum.
class Document {
public:
    /// These throw an Error naming the file if it is not a document of a version that we know.
    static Document open(const Path& path);
    static Document parse(std::string_view text, const Path& path);

    static void write(const Path& path, DocumentKind kind, std::string_view game, const Json& body);

    const Path& path() const { return path_; }
    DocumentKind kind() const { return kind_; }
    const std::string& game() const { return game_; }

    /// Returns what `read_body` makes of the body. Errors name the file.
    template <class Read>
    auto read(DocumentKind kind, const Read& read_body) const {
        return blaming(path_.string(), [&] {
            // The checksum comes last: a fault that the reader finds has a place and a cause.
            auto result = read_body(body(kind));
            verify_checksum();
            return result;
        });
    }

    /// Throws an Error if the file belongs to another game.
    void expect_game(std::string_view game) const;

private:
    Document(Path path, std::string_view text);

    JsonReader body(DocumentKind expected) const;
    void verify_checksum() const;

    Path path_;
    std::shared_ptr<const Json> root_;
    DocumentKind kind_{};
    std::string game_;
};

}  // namespace regalia
