#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace snakeway::e2e {

/// A new, empty folder, removed with this object.
class TempFolder {
public:
    TempFolder();
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    [[nodiscard]] const std::string& path() const { return m_path; }
    [[nodiscard]] std::string operator/(std::string_view name) const;

    /// Makes a file, and the folders above it. Returns its path.
    std::string write(std::string_view name, std::string_view content) const;

private:
    std::string m_path;
};

[[nodiscard]] std::string readFile(const std::string& path);

/// The paths in a folder, sorted; none if it is missing.
[[nodiscard]] std::vector<std::string> filesIn(const std::string& folder);

/// A file of the repository: "docs/settings.md".
[[nodiscard]] std::string sourcePath(std::string_view name);

/// Every recording that a release left in tests/samples, as "0.1.0/snake".
[[nodiscard]] std::vector<std::string> sampleReplays();

/// A file of tests/samples: "0.1.0/scores.db".
[[nodiscard]] std::string samplePath(const std::string& name);

/// A built program: "snakeway-cli".
[[nodiscard]] std::string programPath(std::string_view name);

[[nodiscard]] inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

}  // namespace snakeway::e2e
