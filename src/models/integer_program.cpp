// The binary integer program. Where the relaxation's optimum is fractional, Cbc branches on it.
// CbcModel is used directly: Cbc's own driver keeps global state and takes over SIGINT.
#include <CbcEventHandler.hpp>
#include <CbcModel.hpp>

#include "models/relaxation.hpp"
#include "ninefold/models.hpp"

namespace ninefold::models {
namespace {

class StopBranching : public CbcEventHandler {
 public:
  explicit StopBranching(const Deadline& deadline) : deadline_(deadline) {}
  CbcEventHandler* clone() const override { return new StopBranching(*this); }
  using CbcEventHandler::event;
  CbcAction event(CbcEvent /*event*/) override { return deadline_.passed() ? stop : noAction; }

 private:
  Deadline deadline_;
};

class IntegerProgram {
 public:
  IntegerProgram(const Model& model, const Stop& stop) : root_(model, stop) {}

  Answer find() {
    Answer relaxed = root_.find();
    const auto* ending = std::get_if<Ending>(&relaxed);
    if (ending != nullptr && *ending == Ending::stuck) return branch_and_bound();
    return relaxed;
  }

  void cut_off(std::span<const int> chosen) { root_.cut_off(chosen); }

 private:
  Answer branch_and_bound() const {
    CbcModel tree(root_.solver());
    for (int variable = 0; variable < tree.getNumCols(); ++variable)
      tree.solver()->setInteger(variable);
    tree.setLogLevel(0);
    tree.setMaximumSolutions(1);  // the objective only guides: any grid will do
    // Trying branches out beforehand costs more than the nodes that it saves.
    tree.setNumberStrong(0);
    tree.setNumberBeforeTrust(0);
    const StopBranching handler(root_.deadline());
    tree.passInEventHandler(&handler);
    tree.branchAndBound();

    // An interrupted simplex looks infeasible to Cbc, so the clock is asked first.
    if (root_.deadline().passed()) return Ending::stopped;
    if (tree.bestSolution() != nullptr) return root_.read(tree.bestSolution());
    return tree.isProvenInfeasible() ? Ending::complete : Ending::stuck;
  }

  Relaxation root_;
};

}  // namespace
}  // namespace ninefold::models

ninefold::Solutions ninefold::engines::ip(const Puzzle& puzzle, const SolveOptions& options) {
  return models::enumerate<models::IntegerProgram>(puzzle, options);
}
