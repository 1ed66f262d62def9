// A round's results: by points, and then by time.
#pragma once

#include "contest/hand_ins.hpp"
#include "print/canvas.hpp"

namespace ninefold::contest {

struct Standing {
  /// Equal results share one.
  int rank = 0;
  std::size_t seat = 0;
  std::int64_t points = 0;
  HandIn hand_in = {};
};

using Ranking = std::vector<Standing>;

/// Ranks the seats. Each puzzle is worth one point, unless the manifest sets points.
Ranking rank_round(const Manifest& manifest, const HandIns& hand_ins);

std::string ranking_text(const Manifest& manifest, const Ranking& ranking);
std::string ranking_csv(const Manifest& manifest, const Ranking& ranking);
std::string ranking_json(const Manifest& manifest, const Ranking& ranking);
print::Printed draw_ranking(const Manifest& manifest, const Ranking& ranking, print::Size paper);

}  // namespace ninefold::contest
