#include "sandbox/communication.hpp"

#include <algorithm>
#include <deque>

#include "sandbox/fifos.hpp"
#include "sandbox/running_program.hpp"

namespace xorjudge::sandbox {
namespace {

using namespace std::chrono_literals;

constexpr Duration fifo_check_interval = 5ms;
constexpr Duration total_time_check_interval = 100ms;

// One run of a manager and its processes. It owns the FIFOs and the running programs.
class CommunicationRun {
public:
    explicit CommunicationRun(const Communication& setup)
        : setup_(setup), fifos_(setup.manager.instance.work_folder(), setup.instances.size()) {
        start_manager();
        for (std::size_t i = 0; i < setup.instances.size(); ++i) start_process(i);
        for (RunningProgram& process : processes_) partners_.push_back(&process);
    }

    CommunicationResult wait(const ShouldCancel& should_cancel) {
        bool is_manager_finished = false;
        while (true) {
            if (manager_->ended() && !std::exchange(is_manager_finished, true)) finish_manager();
            if (manager_->ended() && std::ranges::all_of(processes_, &RunningProgram::ended)) break;
            const std::vector<int> unread = update_fifos();
            if (result_.read_past_end_of || (should_cancel && should_cancel())) stop_all();
            manager_->advance(fifo_check_interval, partners_, unread);
            check_total_time();
        }
        for (RunningProgram& process : processes_) result_.processes.push_back(process.finish());
        return std::move(result_);
    }

private:
    void start_manager() {
        Command command = setup_.manager.command;
        for (std::size_t i = 0; i < setup_.instances.size(); ++i) {
            command.arguments.push_back(fifos_[i].to_manager.manager_name);
            command.arguments.push_back(fifos_[i].to_process.manager_name);
        }
        manager_.emplace(setup_.manager.instance, command, sealed_copy(setup_.manager_input).get());
    }

    // A process inherits the two handles in either case, because they also let it open /dev/stdin and /dev/stdout.
    void start_process(std::size_t index) {
        const FifoPair& pair = fifos_[index];
        Command command = setup_.command;
        if (setup_.names_fifos)
            command.arguments.insert(command.arguments.end(), {"/proc/self/fd/3", "/proc/self/fd/4"});
        if (setup_.gives_index) command.arguments.push_back(std::to_string(index));
        const Descriptor input = setup_.names_fifos ? sealed_copy({}) : pair.to_process.open_for_process(O_RDONLY);
        const Descriptor output = setup_.names_fifos ? Descriptor() : pair.to_manager.open_for_process(O_WRONLY);
        const std::array handles{pair.to_process.process_handle.get(), pair.to_manager.process_handle.get()};
        processes_.emplace_back(*setup_.instances[index], command, input.get(), output.get(), handles);
    }

    void find_read_past_end() {
        for (std::size_t i = 0; i < processes_.size() && !result_.read_past_end_of; ++i) {
            if (fifos_[i].was_read_past_end()) result_.read_past_end_of = i;
        }
    }

    void finish_manager() {
        if (!is_stopping_) find_read_past_end();
        result_.manager = manager_->finish();
        if (result_.read_past_end_of || !setup_.is_accepted(result_.manager)) stop_all();
    }

    // Returns the descriptors of the FIFOs that nobody else will read.
    std::vector<int> update_fifos() {
        std::vector<int> unread;
        if (is_stopping_) return unread;
        fifos_.read_closes();
        if (!manager_->ended()) find_read_past_end();
        for (std::size_t i = 0; i < processes_.size(); ++i) {
            const RunningProgram& process = processes_[i];
            if (manager_->ended()) {
                fifos_[i].on_manager_ended();
            } else if (process.ended() && (setup_.withholds_every_end || !process.outcome().exited_with(0))) {
                fifos_[i].probe();
            } else {
                fifos_[i].pass_on_closes(process.ended());
            }
            fifos_[i].add_unread(unread);
        }
        return unread;
    }

    // Each helper sees only its own process. Without this check, a slow submission could use the limit once in each.
    void check_total_time() {
        if (processes_.size() == 1 || is_stopping_ || elapsed_since(last_time_check_) < total_time_check_interval)
            return;
        Duration total{};
        for (RunningProgram& process : processes_) total += process.cpu_so_far();
        last_time_check_ = Clock::now();
        if (total <= setup_.command.limits.cpu || manager_->ended()) return;
        result_.exceeded_total_time = true;
        stop_all();
    }

    void stop_all() {
        is_stopping_ = true;
        manager_->stop();
        for (RunningProgram& process : processes_) process.stop();
    }

    const Communication& setup_;
    Fifos fifos_;
    std::optional<RunningProgram> manager_;
    std::deque<RunningProgram> processes_;
    std::vector<RunningProgram*> partners_;  // of the manager
    Clock::time_point last_time_check_ = Clock::now();
    bool is_stopping_ = false;
    CommunicationResult result_;
};

}  // namespace

CommunicationResult run_communication(const Communication& communication, const ShouldCancel& should_cancel) {
    return CommunicationRun(communication).wait(should_cancel);
}

}  // namespace xorjudge::sandbox
