#include "commands/frame/table.hpp"

#include <array>

namespace ninefold::commands {

extern const CommandRow kSolve, kCount, kCandidates, kCheck, kRate, kGenerate, kExplain, kHint,
    kVerify, kGrade, kConvert, kTechniques, kCanon, kShuffle, kSame, kDedupe, kExpand, kMinimise,
    kNeighbours, kRead, kDraw, kDrawStep, kDraft, kAdmit;

std::span<const CommandRow* const> all_rows() {
  static constexpr std::array kRows = {
      &kSolve,  &kCount,    &kCandidates, &kCheck,      &kRate,  &kGenerate, &kExplain, &kHint,
      &kVerify, &kGrade,    &kConvert,    &kTechniques, &kCanon, &kShuffle,  &kSame,    &kDedupe,
      &kExpand, &kMinimise, &kNeighbours, &kRead,       &kDraw,  &kDrawStep, &kDraft,   &kAdmit};
  return kRows;
}

void declare_timeout(OptionSet& options, Context& context, bool is_for_each_record) {
  options.add(
      "--timeout", Option::Type::number, "SECONDS",
      is_for_each_record ? "The seconds allowed for each record"
                         : "The seconds allowed for the whole run",
      [&context](const std::string& text) {
        // A program may pass on what is left of its own time, which can be nothing.
        context.stop.timeout.emplace(options::to_number(text, context.is_package ? 0 : 1e-9, 1e9));
      });
}

}  // namespace ninefold::commands
