#include "problem/document.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "base/text.hpp"

namespace xorjudge {

void add_document(Documents& documents, Document document) {
    Strings languages{"en", ""};
    for (const Document& earlier : documents) languages.push_back(earlier.language);
    const auto rank = [&](const Document& ranked) {
        const auto language = std::ranges::find(languages, ranked.language) - languages.begin();
        return std::tuple(ranked.kind == DocumentKind::pdf, language, ranked.kind);
    };
    const auto is_worse = [&](const Document& other) { return rank(other) > rank(document); };
    const auto place = std::ranges::find_if(documents, is_worse);
    documents.insert(place, std::move(document));
}

std::optional<DocumentKind> document_kind(const fs::path& file) {
    static const std::map<std::string, DocumentKind> kinds{
        {".md", DocumentKind::markdown}, {".tex", DocumentKind::latex}, {".html", DocumentKind::html},
        {".htm", DocumentKind::html},    {".txt", DocumentKind::text},  {".pdf", DocumentKind::pdf}};
    const auto found = kinds.find(lowercase(file.extension().string()));
    return found == kinds.end() ? std::nullopt : std::optional(found->second);
}

std::string language_code(std::string_view name) {
    static const Strings names_and_codes = split_words(
        "arabic ar armenian hy azerbaijani az belarusian be bengali bn bulgarian bg chinese zh croatian hr czech cs "
        "danish da deutsch de dutch nl english en estonian et finnish fi french fr georgian ka german de greek el "
        "hebrew he hindi hi hungarian hu icelandic is indonesian id inglese en italian it italiano it japanese ja "
        "kazakh kk korean ko kyrgyz ky latvian lv lithuanian lt mongolian mn norwegian no persian fa polish pl "
        "portuguese pt romanian ro russian ru serbian sr slovak sk slovene sl slovenian sl spanish es swedish sv "
        "tajik tg thai th turkish tr ukrainian uk uzbek uz vietnamese vi");
    const std::string lower = lowercase(name);
    for (std::size_t i = 0; i + 1 < names_and_codes.size(); i += 2) {
        if (names_and_codes[i] == lower) return names_and_codes[i + 1];
    }
    return std::string(name);
}

}  // namespace xorjudge
