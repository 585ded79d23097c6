#include "similarity/tokens/syntax.hpp"

#include "base/text.hpp"

namespace xorjudge::similarity {
namespace {

std::vector<Syntax> make_syntax_table() {
    return {
        {.language = Language::c_or_cpp,
         .extensions = make_word_set(".c .cpp .cc .cxx .c++ .h .hpp .hh .hxx .h++ .inc .inl .ipp .tpp .tcc"),
         .keywords = make_word_set("break case catch class continue default delete do else enum false for goto if new "
                                   "operator return sizeof struct switch template this throw true try union while "
                                   "cin cout cerr endl"),
         .ignored_words = make_word_set("auto bool char const constexpr double extern float inline int long private "
                                        "protected public register short signed static std typename unsigned void "
                                        "volatile size_t int32_t int64_t uint32_t uint64_t"),
         .import_words = make_word_set("using")},
        {.language = Language::java,
         .extensions = make_word_set(".java"),
         .keywords = make_word_set("assert break case catch class continue default do else enum extends false finally "
                                   "for if implements instanceof interface new null return super switch this throw "
                                   "throws true try while"),
         .ignored_words = make_word_set("abstract boolean byte char double final float int long private protected "
                                        "public short static var void"),
         .import_words = make_word_set("import package"),
         .has_triple_quotes = true},
        {.language = Language::python,
         .extensions = make_word_set(".py .py2 .py3 .pyw .cpy"),
         .keywords = make_word_set("False None True and as assert break class continue def del elif else except "
                                   "finally for from global if in is lambda nonlocal not or raise return try while "
                                   "with yield"),
         .ignored_words = make_word_set("pass"),
         .import_words = make_word_set("import from"),
         .function_keyword = "def",
         .line_comment = "#",
         .string_quotes = "\"'",
         .has_triple_quotes = true},
        {.language = Language::rust,
         .extensions = make_word_set(".rs"),
         .keywords = make_word_set("as break continue else enum false fn for if impl in loop match move return self "
                                   "struct trait true where while"),
         .ignored_words = make_word_set("bool char const f32 f64 i8 i16 i32 i64 i128 isize let mut pub static u8 u16 "
                                        "u32 u64 u128 usize"),
         .import_words = make_word_set("use"),
         .function_keyword = "fn",
         .has_nested_comments = true},
        {.language = Language::javascript,
         .extensions = make_word_set(".js .mjs .cjs"),
         .keywords = make_word_set("await break case catch class continue default delete do else extends false finally "
                                   "for function if in instanceof new null of return switch this throw true try "
                                   "typeof undefined while yield"),
         .ignored_words = make_word_set("async const export let static var"),
         .import_words = make_word_set("import"),
         .function_keyword = "function",
         .string_quotes = "\"'`"},
        {.language = Language::go,
         .extensions = make_word_set(".go"),
         .keywords = make_word_set("break case continue default defer else false for func go goto if map nil range "
                                   "return select struct switch true type"),
         .ignored_words = make_word_set("bool byte const float64 int int32 int64 string uint uint32 uint64 var"),
         .import_words = make_word_set("import package"),
         .function_keyword = "func",
         .string_quotes = "\"`"},
        {.language = Language::kotlin,
         .extensions = make_word_set(".kt"),
         .keywords = make_word_set("as break catch class continue do downTo else false for fun if in is null object "
                                   "return this throw true try until when while"),
         .ignored_words = make_word_set("Boolean Char Double Int Long const inline internal private public val var"),
         .import_words = make_word_set("import package"),
         .function_keyword = "fun",
         .has_triple_quotes = true,
         .has_nested_comments = true},
    };
}

}  // namespace

const Syntax* find_syntax(std::string_view file_name) {
    static const std::vector<Syntax> table = make_syntax_table();
    const std::size_t dot = file_name.rfind('.');
    if (dot == std::string_view::npos) return nullptr;
    const std::string extension = lowercase(file_name.substr(dot));
    for (const Syntax& syntax : table) {
        if (syntax.extensions.contains(extension)) return &syntax;
    }
    return nullptr;
}

WordSet make_word_set(std::string_view words) {
    WordSet set;
    while (!words.empty()) {
        const std::string_view word = words.substr(0, words.find(' '));
        set.insert(word);
        words.remove_prefix(std::min(word.size() + 1, words.size()));
    }
    return set;
}

}  // namespace xorjudge::similarity
