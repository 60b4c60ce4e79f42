#pragma once

#include "client/ports/storage.hpp"
#include "system/os/path.hpp"
#include "system/replays/folder.hpp"

namespace snakeway {

/// replays/ in the data folder.
class ReplayFolder final : public ReplayStore {
public:
    explicit ReplayFolder(const std::string& dataFolder)
        : m_path((pathOf(dataFolder) / "replays").string()) {}

    [[nodiscard]] std::string location() const override { return m_path; }
    [[nodiscard]] std::vector<std::string> list() const override {
        std::vector<std::string> names = replaysIn(m_path);
        for (std::string& name : names) {
            name = pathOf(name).filename().string();
        }
        return names;
    }
    [[nodiscard]] Result<Replay> open(const std::string& name) const override {
        return openReplay(m_path + "/" + name);
    }
    [[nodiscard]] Result<std::string> save(const ReplayTape& tape, const std::string& serverName) override {
        return saveReplay(m_path, tape, serverName);
    }

private:
    std::string m_path;
};

}  // namespace snakeway
