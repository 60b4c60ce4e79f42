#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

namespace snakeway {

/// Loads assets one at a time, so that a progress bar can be drawn between them.
class Preloader {
public:
    /// `load` says whether it worked. A name that was added before is not loaded again.
    void add(std::string name, std::function<bool()> load);

    /// Loads the next asset, if any is left.
    void step();

    [[nodiscard]] bool done() const { return m_next == m_jobs.size(); }
    /// The share of the assets that have been tried, from 0 to 1.
    [[nodiscard]] float progress() const;
    /// A message that names every asset that failed; empty if none did.
    [[nodiscard]] std::string error() const;

private:
    struct Job {
        std::string name;
        std::function<bool()> load;
    };

    std::vector<Job> m_jobs;
    std::size_t m_next = 0;
    std::vector<std::string> m_missing;
};

}  // namespace snakeway
