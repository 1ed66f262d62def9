// Ratings as JSON. docs/rating.md lists the keys.
#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "json/results.hpp"
#include "ninefold/rate.hpp"

namespace ninefold::json {

Status status_of(Rating::Outcome outcome);

std::string rating(const Heading& heading, const Rating& rating);

struct Histogram {
  std::string name;
  std::vector<std::pair<std::string, std::size_t>> bars;
};

std::string summary(const std::vector<Histogram>& histograms);

}  // namespace ninefold::json
