#include "toolchain/java/class_file.hpp"

#include <map>

#include "base/text.hpp"

namespace xorjudge::toolchain {
namespace {

// Reads the big-endian fields of a class file in order. Past the end, every field is 0.
class ClassFileReader {
public:
    explicit ClassFileReader(std::string_view bytes) : rest_(bytes) {}

    std::string_view bytes(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::size_t number(std::size_t size) {
        std::size_t value = 0;
        for (const char byte : bytes(size)) value = value << 8 | static_cast<unsigned char>(byte);
        return value;
    }

private:
    std::string_view rest_;
};

struct CompiledClass {
    std::string parent;
    bool has_main = false;
};

// The layout is in chapter 4 of the Java Virtual Machine Specification.
CompiledClass read_class_file(std::string_view bytes) {
    ClassFileReader reader(bytes);
    reader.bytes(6);
    const bool allows_instance_main = reader.number(2) >= 69;  // Java 25

    std::map<std::size_t, std::string_view> texts;
    std::map<std::size_t, std::size_t> class_names;
    for (std::size_t index = 1, count = reader.number(2); index < count; ++index) {
        switch (reader.number(1)) {
            case 1: texts[index] = reader.bytes(reader.number(2)); break;
            case 7: class_names[index] = reader.number(2); break;
            case 5:
            case 6:  // a long or a double takes two places
                reader.bytes(8);
                ++index;
                break;
            case 8:
            case 16:
            case 19:
            case 20: reader.bytes(2); break;
            case 15: reader.bytes(3); break;
            default: reader.bytes(4);
        }
    }
    reader.bytes(4);
    CompiledClass compiled{replace_all(texts[class_names[reader.number(2)]], "/", ".")};
    reader.bytes(2 * reader.number(2));

    constexpr std::size_t public_static = 0x0009;
    constexpr std::size_t private_flag = 0x0002;
    for (int table = 0; table < 2; ++table) {  // the fields, then the methods
        for (std::size_t left = reader.number(2); left > 0; --left) {
            const std::size_t flags = reader.number(2);
            const std::string_view name = texts[reader.number(2)];
            const std::string_view type = texts[reader.number(2)];
            for (std::size_t attributes = reader.number(2); attributes > 0; --attributes) {
                reader.bytes(2);
                reader.bytes(reader.number(4));
            }
            const bool takes_arguments = type == "([Ljava/lang/String;)V";
            const bool is_classic = takes_arguments && (flags & public_static) == public_static;
            const bool is_short =
                allows_instance_main && (flags & private_flag) == 0 && (takes_arguments || type == "()V");
            if (name == "main" && (is_classic || is_short)) compiled.has_main = true;
        }
    }
    return compiled;
}

}  // namespace

std::optional<std::string> find_runnable_class(const Files& files, const std::string& wanted, bool is_required) {
    std::map<std::string, CompiledClass> classes;
    for (const File& file : files) {
        if (!file.name.ends_with(".class")) continue;
        const std::string name = replace_all(fs::path(file.name).replace_extension().string(), "/", ".");
        classes[name] = read_class_file(file.content.text());
    }
    if (classes.empty()) return wanted;

    const auto can_start = [&](const std::string& name) {
        auto found = classes.find(name);
        for (int depth = 0; depth < 64 && found != classes.end() && !found->second.has_main; ++depth)
            found = classes.find(found->second.parent);
        return found != classes.end() && found->second.has_main;
    };
    if (can_start(wanted)) return wanted;
    std::optional<std::string> other;
    for (const auto& [name, compiled] : classes) {
        if (name.ends_with("." + wanted) && can_start(name)) return name;
        if (compiled.has_main && !other && !is_required) other = name;
    }
    return other;
}

}  // namespace xorjudge::toolchain
