// The settings of a CMS task: task.yaml, task.yaml.orig, or NAME.yaml beside the task's folder.
#pragma once

#include "problem/package_dir.hpp"

namespace xorjudge::formats::cms {

struct TaskYaml {
    Yaml values;
    bool is_task_makers = false;  // it is task.yaml.orig, from which task-maker writes task.yaml
    std::string name;             // the short one, which a submission's file has

    // The value under the English key, or else under the Italian key of the same meaning. Null if there is none.
    const Yaml* find(std::string_view key) const;
};

// Where old tasks keep their settings: ../NAME.yaml. `folder` is canonical.
fs::path settings_beside(const fs::path& folder);

// Also sets the problem's title and limits. Refuses the other formats that have a task.yaml.
TaskYaml read_task_yaml(PackageDir& dir, Problem& problem);

// The files that a submission reads and writes.
BatchTask read_io_files(const TaskYaml& yaml);

}  // namespace xorjudge::formats::cms
