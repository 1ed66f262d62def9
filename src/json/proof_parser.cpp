#include "json/proof_parser.hpp"

#include <fmt/core.h>

#include "formats/characters.hpp"
#include "formats/stream/limits.hpp"

namespace ninefold::json {
namespace {

// Room for refutations nested twenty deep. Without a bound, deeper input would overflow the stack.
constexpr std::size_t kDeepest = 48;
// A few bytes of text make a value of dozens of bytes, or a step of hundreds, so the length of a
// line does not bound its memory. These do.
constexpr std::size_t kMostValues = 4'000'000;
constexpr std::size_t kMostObjects = 400'000;

/// nlohmann's own parser with a callback would do, but takes quadratic time for a list of objects.
class ProofBuilder : public nlohmann::json_sax<Json> {
 public:
  ProofBuilder(Json& root, const Deadline& deadline, Keep kept)
      : slot_(&root), deadline_(deadline), kept_(kept) {}

  bool start_object(std::size_t /*size*/) override { return open(Json::value_t::object); }
  bool end_object() override { return close(); }
  bool start_array(std::size_t /*size*/) override { return open(Json::value_t::array); }
  bool end_array() override { return close(); }
  bool string(string_t& text) override { return put(std::move(text)); }
  bool number_unsigned(number_unsigned_t number) override { return put(number); }
  bool number_integer(number_integer_t number) override { return put(number); }
  bool number_float(number_float_t number, const string_t& /*text*/) override {
    return put(number);
  }
  bool boolean(bool truth) override { return put(truth); }
  bool null() override { return put(nullptr); }
  bool binary(binary_t& /*bytes*/) override { return put(nullptr); }

  bool key(string_t& name) override {
    if (open_.back() == nullptr) return true;
    const auto [place, is_new] = open_.back()->emplace(name, nullptr);
    // Other programs take the first of two equal keys, and so would see another proof.
    if (!is_new) throw Error("the JSON has the key " + formats::quote(name) + " twice");
    if (open_.back()->size() > formats::kMostKeys) throw Error("a JSON object has too many keys");
    slot_ = kept_ == Keep::all || (name != "highlights" && name != "text") ? &*place : nullptr;
    return true;
  }

  bool parse_error(std::size_t byte, const std::string& /*token*/,
                   const Json::exception& error) override {
    if (formats::contains(error.what(), "number overflow"))
      throw Error("a number in the JSON is out of range");
    throw Error(fmt::format("this is not a line from `explain --json`: bad JSON at byte {}", byte));
  }

 private:
  /// Leaves `slot_` at the value. Returns false, which ends the parsing, once the time is up.
  template <class Value>
  bool put(Value&& value) {
    constexpr unsigned kValuesBetweenClockReads = 4096;
    if (!open_.empty() && open_.back() != nullptr && open_.back()->is_array())
      slot_ = &open_.back()->emplace_back();
    if (slot_ != nullptr) {
      *slot_ = Json(std::forward<Value>(value));
      if (++values_ > kMostValues || (slot_->is_object() && ++objects_ > kMostObjects))
        throw Error(fmt::format("the proof has more than {} values or {} objects", kMostValues,
                                kMostObjects));
    }
    return ++seen_ % kValuesBetweenClockReads != 0 || !deadline_.passed();
  }

  bool open(Json::value_t type) {
    if (open_.size() > kDeepest) throw Error("the JSON is nested too deeply");
    const bool has_time = put(type);
    open_.push_back(slot_);
    return has_time;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  /// Where the next value goes, and the values that it is inside. Null marks what is passed over.
  Json* slot_;
  std::vector<Json*> open_;
  const Deadline& deadline_;
  Keep kept_;
  std::size_t values_ = 0;
  std::size_t objects_ = 0;
  unsigned seen_ = 0;
};

}  // namespace

std::optional<Json> parse_proof(std::string_view line, const Deadline& deadline, Keep kept) {
  Json root;
  ProofBuilder builder(root, deadline, kept);
  if (!Json::sax_parse(line, &builder)) return std::nullopt;
  return std::make_optional(std::move(root));
}

}  // namespace ninefold::json
