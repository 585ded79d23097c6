// Converts TeX formulas to Unicode text, so that statements can be read in a terminal.
#include <algorithm>
#include <map>

#include "report/markdown.hpp"

namespace xorjudge::report {
namespace {

using Replacements = std::map<std::string, std::string, std::less<>>;

// `pairs` is a list of words: a key, its replacement, the next key, and so on.
Replacements parse_replacements(std::string_view pairs) {
    Replacements table;
    const Strings words = split_words(pairs);
    for (std::size_t i = 0; i + 1 < words.size(); i += 2) table.emplace(words[i], words[i + 1]);
    return table;
}

std::string bracketed(const std::string& text) {
    return text.find_first_of(" +-/") == std::string::npos ? text : "(" + text + ")";
}

std::string raise_or_lower(char mark, const std::string& text) {
    static const Replacements superscripts = parse_replacements(
        "0 ⁰ 1 ¹ 2 ² 3 ³ 4 ⁴ 5 ⁵ 6 ⁶ 7 ⁷ 8 ⁸ 9 ⁹ + ⁺ - ⁻ ( ⁽ ) ⁾ a ᵃ b ᵇ c ᶜ d ᵈ h ʰ i ⁱ j ʲ k ᵏ m ᵐ n ⁿ p ᵖ r ʳ s ˢ t "
        "ᵗ w ʷ x ˣ y ʸ");
    static const Replacements subscripts = parse_replacements(
        "0 ₀ 1 ₁ 2 ₂ 3 ₃ 4 ₄ 5 ₅ 6 ₆ 7 ₇ 8 ₈ 9 ₉ + ₊ - ₋ = ₌ ( ₍ ) ₎ a ₐ e ₑ h ₕ i ᵢ j ⱼ k ₖ l ₗ m ₘ n ₙ p ₚ r ᵣ s ₛ t "
        "ₜ u ᵤ v ᵥ x ₓ");
    const Replacements& table = mark == '^' ? superscripts : subscripts;
    std::string small;
    for (const char c : replace_all(text, " ", "")) {
        const auto found = table.find(std::string(1, c));
        if (found == table.end()) return mark + (display_width(text) == 1 ? text : "(" + text + ")");
        small += found->second;
    }
    return small;
}

// A recursive-descent parser for one formula. Each method consumes some TeX and returns it as Unicode.
class TexReader {
public:
    explicit TexReader(std::string_view tex) : rest_(tex) {}

    // Up to the brace that closes the group, or the end.
    std::string group() {
        std::string text;
        while (!rest_.empty() && (rest_.front() != '}' || depth_ == 0)) {
            const std::string next = item();
            if (next != " " || (!text.empty() && text.back() != ' ')) text += next;
        }
        if (!rest_.empty()) rest_.remove_prefix(1);
        return text;
    }

private:
    static constexpr int max_depth = 32;

    std::string take(std::size_t size) {
        const std::string taken(rest_.substr(0, size));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    void skip_spaces() {
        while (!rest_.empty() && is_space(rest_.front())) rest_.remove_prefix(1);
    }

    std::string argument() {
        skip_spaces();
        return rest_.empty() ? "" : std::string(trimmed(item()));
    }

    std::string item() {
        std::string first = take(1);
        if (is_space(first[0]) || first == "~" || first == "&") return " ";
        if (depth_ >= max_depth) return first;
        ++depth_;
        std::string text = first == "{"                   ? group()
                           : first == "\\"                ? command()
                           : first == "^" || first == "_" ? raise_or_lower(first[0], argument())
                                                          : first;
        --depth_;
        return text;
    }

    // Skips the argument of a command that shows no text, and also the columns of an array.
    std::string skip_layout(const std::string& name) {
        if (argument() == "array" && name == "begin") argument();
        return " ";
    }

    std::string command() {
        static const Replacements symbols = parse_replacements(
            "oplus ⊕ bigoplus ⨁ otimes ⊗ le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ ne ≠ neq ≠ lt < gt > equiv ≡ "
            "approx ≈ dots … ldots … cdots ⋯ vdots ⋮ cdot · times × pm ± div ÷ ast * circ ∘ to → rightarrow → "
            "leftarrow ← gets ← mapsto ↦ implies ⇒ Rightarrow ⇒ iff ⇔ ll ≪ gg ≫ in ∈ notin ∉ subset ⊂ subseteq ⊆ "
            "cup ∪ cap ∩ setminus ∖ emptyset ∅ varnothing ∅ land ∧ wedge ∧ lor ∨ vee ∨ neg ¬ lnot ¬ mid | vert | "
            "lvert | rvert | sum Σ prod Π infty ∞ lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ langle ⟨ rangle ⟩ ell ℓ "
            "alpha α beta β gamma γ delta δ Delta Δ epsilon ε varepsilon ε lambda λ mu μ pi π sigma σ phi φ "
            "varphi φ omega ω Omega Ω Theta Θ theta θ bmod mod chi χ mod mod log log ln ln min min max max "
            "gcd gcd deg deg dim dim det det lim lim exp exp sin sin cos cos tan tan lg lg "
            "leftrightarrow ↔ Leftrightarrow ⇔ Leftarrow ⇐ longrightarrow → Longrightarrow ⇒ uparrow ↑ downarrow ↓ "
            "forall ∀ exists ∃ sim ~ simeq ≃ cong ≅ perp ⊥ parallel ∥ nmid ∤ supset ⊃ supseteq ⊇ prec ≺ succ ≻ "
            "angle ∠ triangle △ square □ blacksquare ■ star ⋆ bullet • prime ′ dotsc … dotsb ⋯ ddots ⋱ colon : "
            "coloneqq := backslash \\ lbrace { rbrace } Vert ‖ bigcup ⋃ bigcap ⋂ int ∫ mp ∓ rho ρ tau τ eta η "
            "kappa κ nu ν xi ξ psi ψ zeta ζ vartheta ϑ Gamma Γ Lambda Λ Pi Π Sigma Σ Phi Φ ");
        static const Strings wrappers = split_words(
            "text textrm texttt textbf textit mathrm mathtt mathbf mathit mathbb mathcal mathsf mathbin mathrel "
            "operatorname mathop textsf textnormal boldsymbol bm mathscr mathfrak underline boxed");
        static const Strings ignored_commands = split_words(
            "left right big Big bigl bigr Bigl Bigr bigg Bigg displaystyle textstyle scriptstyle "
            "limits nolimits rm tt bf it cal hline !");

        const auto letters = static_cast<std::size_t>(
            std::ranges::find_if(rest_, [](char c) { return to_lower(c) < 'a' || to_lower(c) > 'z'; }) - rest_.begin());
        std::string name = take(std::max<std::size_t>(letters, 1));
        if (name == "lfloor" || name == "lceil") skip_spaces();
        if (const auto symbol = symbols.find(name); symbol != symbols.end()) return symbol->second;
        if (is_one_of(name, wrappers)) {
            skip_spaces();
            return item();
        }
        if (is_one_of(name, ignored_commands)) return "";
        if (is_one_of(name, {",", ";", ":", " ", "\n", "quad", "qquad"})) return " ";
        if (name == "\\") return "; ";
        if (is_one_of(name, {"begin", "end", "color", "phantom", "hspace"})) return skip_layout(name);
        if (name == "tag") return " (" + argument() + ")";
        if (name == "overline" || name == "bar") return bracketed(argument()) + "\u0305";
        if (name == "hat") return argument() + "\u0302";
        if (name == "sqrt") return "√" + bracketed(argument());
        if (name == "pmod") return "(mod " + argument() + ")";
        if (name == "binom" || name.ends_with("frac")) {
            const std::string top = argument();
            const std::string bottom = argument();
            const auto term = [](const std::string& text) {
                return display_width(text) == 1 || std::ranges::all_of(text, is_digit) ? text : "(" + text + ")";
            };
            return name == "binom" ? "C(" + top + ", " + bottom + ")" : bracketed(top) + "/" + term(bottom);
        }
        return letters == 0 ? name : "\\" + name + (rest_.starts_with('{') ? "{" + item() + "}" : "");
    }

    std::string_view rest_;
    int depth_ = 0;
};

}  // namespace

std::string maths_text(std::string_view tex) {
    return replace_all(replace_all(trimmed(TexReader(tex).group()), " ⌋", "⌋"), " ⌉", "⌉");
}

}  // namespace xorjudge::report
