#include "client/animation/preloader.hpp"

#include <algorithm>
#include <utility>

#include "protocol/text/translate.hpp"

namespace snakeway {

void Preloader::add(std::string name, std::function<bool()> load) {
    if (std::ranges::find(m_jobs, name, &Job::name) == m_jobs.end()) {
        m_jobs.push_back({std::move(name), std::move(load)});
    }
}

void Preloader::step() {
    if (done()) {
        return;
    }
    const Job job = m_jobs[m_next++];
    if (!job.load()) {
        m_missing.push_back(job.name);
    }
}

float Preloader::progress() const {
    return done() ? 1 : static_cast<float>(m_next) / static_cast<float>(m_jobs.size());
}

std::string Preloader::error() const {
    if (m_missing.empty()) {
        return {};
    }
    std::string message = tr("These files are missing or damaged. Build or install the game again.");
    for (const std::string& name : m_missing) {
        message += "\n  " + name;
    }
    return message;
}

}  // namespace snakeway
