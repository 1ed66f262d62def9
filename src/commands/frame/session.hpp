// The door through which the Python and JavaScript packages run a command. It is private, since
// each package ships with its own core.
//
// A package opens a session and feeds it. It takes each job's ticket, works on the tickets from any
// number of threads, and collects them in their order. Only work() may be called side by side.
//
// Every reply is JSON. It has `results` or `text`, the number of `records` that are done with it,
// `warnings` and the first `failure`. Or else it has an `error`, with the `index` of the item to
// blame if there is one.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "commands/frame/command.hpp"

namespace ninefold::commands {

class Session {
 public:
  /// Of the context, a package fills in only its engines and its flag for cancelling.
  explicit Session(Context context = {});
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  /// The request is such as {"function": "rate", "options": {"scales": ["se"]}}.
  std::string open(std::string_view request);
  /// `texts` is a list in JSON, with one puzzle in each text. `bytes` are further 9×9s of 81 values
  /// each; or the file for `read`; or an explanation.
  std::string feed(std::string_view texts, std::string_view bytes);
  /// The next job's ticket, or 0 if there is none until more is fed.
  std::uint32_t take();
  void work(std::uint32_t ticket);
  /// If the reply has `more`, the same ticket must be worked on and collected again.
  std::string collect(std::uint32_t ticket);
  std::string finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Every function of the packages as JSON, with its parameters, their types and their help.
std::string describe_functions();

}  // namespace ninefold::commands
