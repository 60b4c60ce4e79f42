#include "tests/e2e/harness/files.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace snakeway::e2e {

namespace fs = std::filesystem;

TempFolder::TempFolder() : m_path((fs::temp_directory_path() / "snakeway-test-XXXXXX").string()) {
    if (mkdtemp(m_path.data()) == nullptr) {
        throw std::runtime_error("cannot make " + m_path);
    }
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    fs::remove_all(m_path, ignored);
}

std::string TempFolder::operator/(std::string_view name) const {
    return m_path + "/" + std::string(name);
}

std::string TempFolder::write(std::string_view name, std::string_view content) const {
    std::string file = *this / name;
    fs::create_directories(fs::path(file).parent_path());
    if (!(std::ofstream(file, std::ios::binary) << content << std::flush)) {
        throw std::runtime_error("cannot write " + file);
    }
    return file;
}

std::string readFile(const std::string& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw std::runtime_error("cannot read " + path);
    }
    std::ostringstream content;
    content << file.rdbuf();
    return content.str();
}

std::vector<std::string> filesIn(const std::string& folder) {
    std::vector<std::string> paths;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
        paths.push_back(entry.path().string());
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

std::string sourcePath(std::string_view name) {
    return SNAKEWAY_SOURCES "/" + std::string(name);
}

std::vector<std::string> sampleReplays() {
    std::vector<std::string> names;
    for (const std::string& release : filesIn(sourcePath("tests/samples"))) {
        for (const std::filesystem::path file : filesIn(release)) {
            if (file.extension() == ".swreplay") {
                names.push_back(file.parent_path().filename() / file.stem());
            }
        }
    }
    return names;
}

std::string samplePath(const std::string& name) {
    return sourcePath("tests/samples/" + name);
}

std::string programPath(std::string_view name) {
    // scripts/sanitize points these same tests at its own builds of the programs.
    const char* folder = std::getenv("SNAKEWAY_PROGRAMS");
    return std::string(folder != nullptr ? folder : SNAKEWAY_PROGRAMS) + "/" + std::string(name);
}

}  // namespace snakeway::e2e
