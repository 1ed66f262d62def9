// The model as a linear program in Clp: each variable lies between 0 and 1.
#pragma once

#include <OsiClpSolverInterface.hpp>
#include <span>

#include "grid/deadline.hpp"
#include "models/enumerate.hpp"

namespace ninefold::models {

class Relaxation {
 public:
  Relaxation(const Model& model, const Stop& stop);

  /// The optimum if it is a grid; `stuck` if it is fractional.
  Answer find();
  void cut_off(std::span<const int> chosen);

  /// The grid that a value for each variable stands for; `stuck` if they are not one.
  Answer read(const double* values) const;
  const OsiClpSolverInterface& solver() const { return solver_; }
  const Deadline& deadline() const { return deadline_; }

 private:
  const Model& model_;
  Deadline deadline_;
  OsiClpSolverInterface solver_;
};

}  // namespace ninefold::models
