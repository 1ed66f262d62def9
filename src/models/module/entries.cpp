// The command line's way to COIN-OR, whose twelve libraries would triple the time of every start.
#include "ninefold/models.hpp"

extern "C" ninefold::Engine ninefold_coin_engine(bool is_integer) {
  return is_integer ? ninefold::engines::ip : ninefold::engines::lp;
}
