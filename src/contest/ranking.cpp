#include "contest/ranking.hpp"

#include <fmt/format.h>

#include <limits>
#include <numeric>

#include "contest/booklets.hpp"
#include "contest/tables/times.hpp"
#include "formats/documents/json_values.hpp"
#include "formats/text/csv.hpp"
#include "print/flow.hpp"

namespace ninefold::contest {
namespace {

using Cells = std::vector<std::string>;

constexpr std::size_t kNameColumn = 2;

int points_for(const Manifest& manifest, const Mark& mark) {
  if (!mark.is_correct()) return 0;
  return manifest.points.empty() ? 1 : manifest.points[mark.sheet.puzzle];
}

/// The header, and a row for each standing. A puzzle that was not handed in is empty.
std::vector<Cells> table_of(const Manifest& manifest, const Ranking& ranking) {
  std::vector<Cells> table = {{"rank", manifest.unit, "name", "points", "time"}};
  for (std::size_t i = 0; i < manifest.round.size(); ++i) table[0].push_back(std::to_string(i + 1));
  for (const Standing& standing : ranking) {
    const HandIn& hand_in = standing.hand_in;
    Cells& row = table.emplace_back(
        Cells{std::to_string(standing.rank), std::to_string(standing.seat + 1), hand_in.name,
              std::to_string(standing.points), hand_in.seconds ? time_text(*hand_in.seconds) : ""});
    for (const Mark& mark : hand_in.marks)
      row.push_back(mark.answered ? std::to_string(points_for(manifest, mark)) : "");
  }
  return table;
}

}  // namespace

Ranking rank_round(const Manifest& manifest, const HandIns& hand_ins) {
  Ranking ranking;
  for (const auto& [seat, hand_in] : hand_ins) {
    Standing& standing = ranking.emplace_back(Standing{.seat = seat, .hand_in = hand_in});
    for (const Mark& mark : hand_in.marks) standing.points += points_for(manifest, mark);
  }
  const auto result = [](const Standing& one) {
    return std::pair(-one.points,
                     one.hand_in.seconds.value_or(std::numeric_limits<double>::infinity()));
  };
  std::stable_sort(ranking.begin(), ranking.end(),
                   [&](const Standing& a, const Standing& b) { return result(a) < result(b); });
  for (std::size_t i = 0; i < ranking.size(); ++i)
    ranking[i].rank = i > 0 && result(ranking[i]) == result(ranking[i - 1])
                          ? ranking[i - 1].rank
                          : static_cast<int>(i) + 1;
  return ranking;
}

std::string ranking_text(const Manifest& manifest, const Ranking& ranking) {
  const std::vector<Cells> table = table_of(manifest, ranking);
  std::vector<std::size_t> widths(table[0].size());
  for (const Cells& row : table)
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  std::string text;
  for (const Cells& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i)
      text += i == kNameColumn ? fmt::format("{:<{}}  ", row[i], widths[i])
                               : fmt::format("{:>{}}  ", row[i], widths[i]);
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  for (const Standing& standing : ranking)
    for (const Mark& mark : standing.hand_in.marks)
      if (mark.answered && !mark.is_correct()) text += mark_text(manifest, mark);
  return text;
}

std::string ranking_csv(const Manifest& manifest, const Ranking& ranking) {
  std::vector<Cells> table = table_of(manifest, ranking);
  std::string text;
  for (Cells& row : table) {
    row[kNameColumn] = formats::to_field(row[kNameColumn]);
    // A spreadsheet reads 12:30 as hours.
    std::string& time = row[kNameColumn + 2];
    if (std::count(time.begin(), time.end(), ':') == 1) time = fmt::format("0:{:0>5}", time);
    text += fmt::format("{}\n", fmt::join(row, ","));
  }
  return text;
}

std::string ranking_json(const Manifest& manifest, const Ranking& ranking) {
  std::string text;
  for (const Standing& standing : ranking) {
    formats::Json object = {{"rank", standing.rank},
                            {"seat", standing.seat + 1},
                            {"name", standing.hand_in.name},
                            {"points", standing.points},
                            {"seconds", nullptr}};
    if (standing.hand_in.seconds) object["seconds"] = *standing.hand_in.seconds;
    for (const Mark& mark : standing.hand_in.marks)
      object["marks"].push_back(formats::Json::parse(mark_json(manifest, mark)));
    text += formats::dump(object) + '\n';
  }
  return text;
}

print::Printed draw_ranking(const Manifest& manifest, const Ranking& ranking, print::Size paper) {
  const auto canvas = open_canvas(print::Medium::pdf, paper);
  std::vector<Cells> table = table_of(manifest, ranking);
  for (std::string& heading : table[0]) heading[0] = formats::to_upper(heading[0]);
  std::vector<double> widths(table[0].size());
  for (const Cells& row : table)
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], canvas->width_of(row[i], {10, true}) + 12);

  bind(*canvas, {.title = titled(manifest, "Ranking")}, [&](print::Size body) {
    // The names take the room that is left, and the puzzles that do not fit are in the CSV alone.
    std::vector<double> shown = widths;
    shown[kNameColumn] = 0;
    const auto left = [&] { return body.width - std::accumulate(shown.begin(), shown.end(), 0.0); };
    if (left() < body.width / 4) shown.resize(kNameColumn + 3);
    shown[kNameColumn] = left();
    print::Flow flow(*canvas, body);
    constexpr double kRowHeight = 19;
    const auto add_row = [&](const Cells& row, bool is_header) {
      flow.add(kRowHeight, [&canvas, &row, shown, is_header](print::Box box) {
        canvas->line({box.x, box.bottom()}, {box.right(), box.bottom()},
                     {.colour = is_header ? print::kBlack : 0xbbbbbb});
        for (std::size_t i = 0; i < shown.size(); box.x += shown[i++])
          canvas->text(row[i], {box.x + 4, box.y + 3, shown[i] - 8}, {10, is_header},
                       i == kNameColumn ? print::Align::left : print::Align::right);
      });
    };
    const std::size_t per_page = std::max(1, static_cast<int>(body.height / kRowHeight) - 1);
    for (std::size_t i = 1; i < table.size(); ++i) {
      if ((i - 1) % per_page == 0) {
        flow.start_page();
        add_row(table[0], true);
      }
      add_row(table[i], false);
    }
    return flow.pages();
  });
  return canvas->finish();
}

}  // namespace ninefold::contest
