#include "logic/path/plan.hpp"

#include <algorithm>

namespace ninefold::logic::NINEFOLD_WIDTH {
namespace {

using Ids = std::initializer_list<std::string_view>;

void add(Plan& plan, const Entry& entry, Bounds bounds = {}, bool last_resort = false) {
  if (plan.passes.empty() || plan.passes.back().finder != entry.finder)
    plan.passes.push_back(
        {entry.finder, {}, bounds, last_resort, entry.family.tier, entry.use >= Use::last_resort});
  std::vector<Wanted>& wanted = plan.passes.back().wanted;
  const bool by_length = entry.family.ranking == Ranking::by_length;
  wanted.push_back({entry.id, by_length ? 0 : static_cast<int>(wanted.size())});
}

/// SDKSolve's letters, as presets over the catalogue.
class Methods {
 public:
  Plan plan_for(std::string_view letters) {
    use({"naked-single"});
    for (const char letter : letters)
      if (!add_method(letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A')
                                                     : letter))
        throw Error(
            fmt::format("'{}' is not a method: the methods are 0 to 5, G, H, J to N, P to V and Z",
                        letter >= ' ' && letter <= '~' ? letter : '?'));
    return std::move(plan_);
  }

 private:
  bool add_method(char letter) {
    constexpr Bounds kAnySubset = {.size = Shape::kMaxSize};
    // clang-format off
    switch (letter) {
      case '0': break;
      case '1': use({"hidden-single"}); break;
      case '2': use({"pointing", "claiming"}); break;
      case 'R': use({"naked-pair", "hidden-pair"}); break;
      case 'S': use({"naked-pair", "hidden-pair", "naked-triple", "hidden-triple"}); break;
      case '3': add_method('S'); use({"naked-quad", "hidden-quad", "naked-subset", "hidden-subset"}); break;
      case 'P': use({"hidden-pair", "hidden-triple", "hidden-quad", "hidden-subset"}, kAnySubset); break;
      case 'Q': use({"naked-pair", "naked-triple", "naked-quad", "naked-subset"}, kAnySubset); break;
      case 'N': use_fish(2); break;
      case 'T': use_fish(3); break;
      case '4': use_fish(0); break;
      case 'U': use({"xy-chain"}, {4, true}); break;
      case 'V': use({"xy-chain"}, {5, true}); use({"skyscraper", "two-string-kite", "turbot-fish"}); break;
      case 'L': use({"xy-chain"}, {0, true}); break;
      case 'G': use_chains({4, true}); break;
      case 'H': use_chains({5, true}); break;
      case 'M': use_chains({0, true}); break;
      case 'J': use_chains({4, false}); break;
      case 'K': use_chains({5, false}); break;
      case '5': use_chains({0, false}); break;
      case 'Z': plan_.search = true; break;
      default: return false;
    }
    // clang-format on
    return true;
  }

  /// Search always succeeds, so nothing after it would run.
  void append(const Plan& method) {
    if (!plan_.search)
      plan_.passes.insert(plan_.passes.end(), method.passes.begin(), method.passes.end());
  }

  void use(Ids ids, Bounds bounds = {}) {
    Plan method;
    for (const Entry& entry : catalogue())
      if (std::find(ids.begin(), ids.end(), entry.id) != ids.end()) add(method, entry, bounds);
    append(method);
  }

  void use_chains(Bounds bounds) { use({"x-chain", "xy-chain", "aic"}, bounds); }

  void use_fish(int size) {
    Pass pass = {find_paired_fish, {}, {.size = size}};
    for (const std::string_view id :
         {"x-wing", "swordfish", "jellyfish", "large-fish", "franken-x-wing", "franken-swordfish",
          "franken-jellyfish", "franken-large-fish"})
      pass.wanted.push_back({id});
    append({{pass}});
  }

  Plan plan_;
};

std::size_t rank_of(std::string_view technique) {
  return std::find_if(catalogue().begin(), catalogue().end(),
                      [&](const Entry& entry) { return entry.id == technique; }) -
         catalogue().begin();
}

bool is_allowed(const Entry& entry, const Request& request, bool is_variant) {
  const Needs needs = entry.family.needs;
  return (needs == Needs::nothing || (needs == Needs::variant) == is_variant) &&
         (needs != Needs::uniqueness || request.uniqueness) &&
         (entry.use != Use::needs_a_solution || request.one_solution);
}

}  // namespace

bool Pass::serves(std::string_view technique) const {
  return std::any_of(wanted.begin(), wanted.end(),
                     [&](const Wanted& one) { return one.technique == technique; });
}

const Pass* Plan::pass_for(std::string_view technique) const {
  for (const Pass& pass : passes)
    if (pass.serves(technique)) return &pass;
  return nullptr;
}

bool Plan::is_hard(const Step& step) const {
  const Pass* const pass = pass_for(step.technique);
  return pass == nullptr || pass->tier == Technique::Tier::advanced;
}

std::vector<Pass> Plan::up_to(Technique::Tier tier) const {
  std::vector<Pass> easy = passes;
  std::erase_if(easy, [&](const Pass& pass) { return pass.tier > tier; });
  return easy;
}

Plan Plan::capped_by(std::span<const Step> steps) const {
  std::size_t hardest = 0;
  for (const Step& step : steps) hardest = std::max(hardest, rank_of(step.technique));
  Plan capped = *this;
  for (Pass& pass : capped.passes)
    std::erase_if(pass.wanted, [&](const Wanted& one) { return rank_of(one.technique) > hardest; });
  std::erase_if(capped.passes, [](const Pass& pass) { return pass.wanted.empty(); });
  return capped;
}

Plan make_plan(const Request& request, bool listing_all, bool is_variant) {
  const std::span<const std::string> names = request.techniques;
  if (!request.methods.empty()) {
    if (!names.empty()) throw Error("give either methods or techniques, not both");
    if (is_variant) throw Error("this is a variant, and the methods know only the classic rules");
    return Methods().plan_for(request.methods);
  }
  for (const std::string& name : names)
    if (std::none_of(catalogue().begin(), catalogue().end(),
                     [&](const Entry& e) { return e.id == name || e.family.name == name; }))
      throw Error(fmt::format("'{}' is not a technique or a family of them{}", name,
                              technique_suggestion(name)));

  Plan plan;
  plan.passes.reserve(catalogue().size());
  bool has_all_easier = !listing_all;
  for (const Entry& entry : catalogue()) {
    const bool named = std::any_of(names.begin(), names.end(), [&](const std::string& n) {
      return n == entry.id || n == entry.family.name;
    });
    if (entry.finder == nullptr) {
      plan.search = named;
    } else if (!is_allowed(entry, request, is_variant)) {
      continue;
    } else if (named || (names.empty() && (listing_all || entry.is_in_paths()))) {
      add(plan, entry, {.easier_failed = has_all_easier}, !named && entry.use >= Use::last_resort);
    } else if (entry.is_in_paths()) {
      has_all_easier = false;
    }
    if (entry.id == request.hardest) break;
  }
  // A single could break a rule and go on. With the rules first, the cell is left no digit instead.
  if (request.refutes)
    std::stable_partition(plan.passes.begin(), plan.passes.end(),
                          [](const Pass& pass) { return pass.serves("cage-combinations"); });
  return plan;
}

}  // namespace ninefold::logic::NINEFOLD_WIDTH
