#include "core/document.h"

#include <fmt/core.h>

#include <limits>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/hash.h"

namespace regalia {
namespace {

std::string checksum_of(const Json& body) {
    return hash_text(hash_bytes(json_text(body)));
}

}  // namespace

bool is_document(const Path& path, std::string_view text) {
    // A document is a JSON object, and no TOML file can begin with a brace.
    const std::size_t first = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    return path.extension() == ".json" || (first != std::string::npos && text[first] == '{');
}

Document Document::open(const Path& path) {
    return parse(read_file(path, max_document_bytes), path);
}

Document Document::parse(std::string_view text, const Path& path) {
    return blaming(path.string(), [&] { return Document(path, text); });
}

void Document::write(const Path& path, DocumentKind kind, std::string_view game, const Json& body) {
    const std::string text = json_text({{"regalia", name_of(kind)},
                                        {"version", document_version},
                                        {"game", game},
                                        {"body", body},
                                        {"checksum", checksum_of(body)}}) +
                             '\n';
    if (text.size() > max_document_bytes) {
        throw Error(fmt::format("{}: would be over the limit of {} bytes", path.string(),
                                max_document_bytes));
    }
    write_file(path, text);
}

Document::Document(Path path, std::string_view text)
    : path_(std::move(path)), root_(std::make_shared<const Json>(parse_json(text))) {
    if (!root_->contains("regalia")) throw Error("not a file that Regalia wrote");
    const JsonReader root(*root_);
    const int version = root["version"].small_integer(1, std::numeric_limits<int>::max());
    if (version > document_version) {
        throw Error(fmt::format("format version {} needs a newer Regalia; this one reads up to {}",
                                version, document_version));
    }
    root.allow_only({"regalia", "version", "game", "body", "checksum"});
    kind_ = root["regalia"].named<DocumentKind>();
    game_ = root["game"].text();
}

void Document::expect_game(std::string_view game) const {
    if (game_ == game) return;
    throw Error(fmt::format("{}: game: is \"{}\", not {}", path_.string(), game_, game));
}

JsonReader Document::body(DocumentKind expected) const {
    if (kind_ != expected) {
        throw Error(fmt::format("is a {} file, not a {} file", name_of(kind_), name_of(expected)));
    }
    return JsonReader(*root_)["body"];
}

void Document::verify_checksum() const {
    const JsonReader root(*root_);
    if (root["checksum"].text() != checksum_of(root["body"].json())) {
        root["checksum"].fail("does not match, so the file has been damaged or edited");
    }
}

}  // namespace regalia
