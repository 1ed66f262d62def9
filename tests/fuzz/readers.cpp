// libFuzzer's entry: the detector, every reader, and the writers. `make fuzz` runs it.
#include <cstdint>

#include "support/reader_laws.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  ninefold::test::check_reader_laws(std::string(data, data + size));
  return 0;
}
