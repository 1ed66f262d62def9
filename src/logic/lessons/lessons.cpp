#include "logic/lessons/lessons.hpp"

#include <array>

namespace ninefold::logic {
namespace {

struct LessonRow {
  std::string_view id;
  std::string_view idea;
  std::string_view spotting;
  std::string_view reason;
};

// Each lesson is read alone, so it explains every term that it uses. Relatives share a reason.
// clang-format off
constexpr auto kOncePerUnit = "Every row, column and box holds each digit exactly once.";
constexpr auto kBoundsReason = "The other cells cannot go below their lowest candidates, or above their highest. A digit that would need them to is false.";
constexpr auto kTotalReason = "A row, column or box holds each digit once, so its total is known: 45 on a 9×9. What its cages do not account for must be in the cells that are left over.";
constexpr auto kNakedReason = "Each of the cells needs a digit, and they cannot repeat one. With no more digits than cells, they use them all up.";
constexpr auto kHiddenReason = "Each of the digits needs a cell of its own. With no more cells than digits, they fill them all, and no other digit fits in.";
constexpr auto kFishReason = "Each of the rows needs the digit, and no two can take it in the same column. So they use up as many columns as there are rows. It works with rows and columns exchanged, too.";
constexpr auto kFinReason = "If the digit is in a spare place, every cell that shares a row, column or box with that place loses it. If it is in none, the rows use up the columns. A cell that loses it both ways cannot have it.";
constexpr auto kFinSpotting = "When a pattern is spoilt by one or two places in a single box, look at the other cells of that box that lie in the pattern's columns.";
constexpr auto kTurbotReason = "The two near ends cannot both hold the digit, so at least one far end does. A cell that shares a row, column or box with each far end loses it either way.";
constexpr auto kWingReason = "Whatever the middle cell holds, one of the outer cells takes the digit. A cell that shares a row, column or box with each of them loses it either way.";
constexpr auto kChainReason = "If the first end is false, each link forces the next, and the last end is true. So at least one end is true, and a candidate that clashes with both is false.";
constexpr auto kLoopReason = "A ring can be filled in only two ways, one for each direction. In both, one candidate of each clashing pair is true, so whatever clashes with both of a pair is false.";
constexpr auto kDeadlyReason = "If those cells held only those digits, they could swap them and no row, column or box would notice. The puzzle would have two solutions, and a proper puzzle has one.";
constexpr auto kRectangleSpotting = "Look for four empty cells in two rows, two columns and just two boxes, which all have the same two candidates.";
constexpr auto kAvoidableSpotting = "Look for four cells in two rows, two columns and just two boxes, some of which you have filled in. None may be a printed clue.";
constexpr auto kGraveSpotting = "Near the end, when nearly every empty cell has two candidates, find the few that have more. A spare candidate appears three times in its row, column and box.";
constexpr auto kGraveReason = "If every empty cell had two candidates, and every digit two places in each row, column and box, each solution would have a twin with all the other choices. A proper puzzle has one solution, so a spare candidate is true.";
constexpr auto kColourSpotting = "Pick a digit. Wherever it has just two places in a row, column or box, paint them in opposite colours, and go on from each painted cell.";
constexpr auto kColourReason = "Of two such places exactly one is right. So all the candidates of one colour are true, and all those of its opposite are false.";
constexpr auto kTridagonSpotting = "Find four boxes at the corners of a rectangle, each with three cells in different rows and columns that hold the same three digits. The cells must slant one way in three boxes, and the other way in the fourth.";
constexpr auto kTridagonReason = "Going round the four boxes, the order of the three digits comes back reversed, so they cannot fill all twelve cells. Some other candidate in those cells, called a guardian, must be true.";
constexpr auto kTripleSpotting = "In a tridagon (see that lesson) whose only other candidates lie in one corner of its rectangle, look at the rectangle's other three corners.";
constexpr auto kTripleReason = "Try the few ways to fill the pattern's other eleven cells: in each, those three cells get three different digits.";
constexpr auto kOddagonSpotting = "Follow cells with the same two digits, or a digit's pairs of places, round a ring of five, seven or nine cells. Note the few candidates that spoil it.";
constexpr auto kOddagonReason = "Two things cannot take turns round a ring of odd length. So one of the candidates that spoil the ring, called guardians, must be true.";
constexpr auto kAlmostSpotting = "Look in one row, column or box for cells with one more digit than there are cells: a cell with two candidates, two cells with three, and so on. Such a group is an almost locked set.";
constexpr auto kAlmostReason = "A group with one digit to spare can do without any one of its digits, but not two. Once it loses one, it must use all the others.";
constexpr auto kAlignedSpotting = "Pick cells that have many neighbours with few candidates. List the ways to fill them, and cross out each that leaves those neighbours too few digits.";
constexpr auto kAlignedReason = "The cells must be filled in one of the listed ways. A candidate that occurs only in ways that fail is false.";
constexpr auto kExocetSpotting = "Look for two cells of one box and line that hold the same three or four digits, while those digits are scarce in three lines that cross the band of boxes.";
constexpr auto kExocetReason = "A digit in the base cells still needs a place in each of the three crossing lines, and without a target cell it can serve only two. So the two base digits reappear in the two targets.";
constexpr auto kComplexSpotting = "Shade every place of one digit. Choose rows, columns and boxes with few places, none shared, and try to cover those places with as many others.";
constexpr auto kComplexReason = "Each chosen row, column or box needs the digit, and each covering one can supply it only once. With as many of each, the covering ones have none to spare.";
constexpr auto kComplexFinReason = "If the digit is in one of the places left uncovered, called fins, their neighbours lose it. If not, the chosen rows, columns and boxes use up the covering ones. A cell that loses it both ways cannot have it.";
constexpr auto kSiameseSpotting = "When you find a fish with uncovered places, try covering those instead, and leaving others uncovered.";
constexpr auto kForcingReason = "One of the starting choices is right. What follows from every one of them is therefore true.";
constexpr auto kTrialSpotting = "Start from a candidate in a cell with few, whose placing forces many others. Note each consequence lightly, so that you can take it back.";
constexpr auto kTrialReason = "A true candidate never leads to a cell with no digit, or to a digit with no place. So one that does is false.";
constexpr auto kTemplateSpotting = "Pick a digit with few places left. On a spare grid, list each way to put it once in every row, column and box.";
constexpr auto kTemplateReason = "The solution places the digit in one of the listed ways, so what holds in all of them holds in it.";

constexpr auto kLessons = std::to_array<LessonRow>({
  {"full-house", "The last empty cell of a row, column or box takes the digit that is missing.",
   "Look for a row, column or box with one gap, and count through its digits.", kOncePerUnit},
  {"hidden-single", "A digit has only one place left in a row, column or box, so it goes there.",
   "Pick a digit. From each copy of it, strike through its row and column, and look for a box with one empty cell left.", kOncePerUnit},
  {"naked-single", "A cell can hold only one digit, since all the others are already in its row, column or box.",
   "Pick a cell whose row, column and box are well filled, and count off the digits that they have.", kOncePerUnit},
  {"pointing", "If a digit's places in a box all lie in one row or column, the rest of that line loses the digit.",
   "While you scan a box for a digit, notice when two or three places are left, and they are in line.",
   "The box needs the digit. Wherever it goes, it is in that line, which can have it only once."},
  {"claiming", "If a digit's places in a row or column all lie in one box, the rest of that box loses the digit.",
   "Follow a line for one digit, and notice when its places are all in the same box.",
   "The line needs the digit. Wherever it goes, it is in that box, which can have it only once."},
  {"locked-pair", "Two cells with the same two candidates share both a line and a box, so the rest of each loses those digits.",
   "When you find two cells with the same two candidates, check their box as well as their line.", kNakedReason},
  {"naked-pair", "Two cells of a row, column or box have the same two candidates, so its other cells lose those digits.",
   "Look for cells with two candidates, and for a twin in the same row, column or box.", kNakedReason},
  {"hidden-pair", "Two digits have the same two places in a row, column or box, so those cells lose their other candidates.",
   "Mark a digit when it has just two places in a box, and watch for a second digit in the same two.", kHiddenReason},
  {"locked-triple", "Three cells with only three digits between them share both a line and a box, so the rest of each loses those digits.",
   "Look at three empty cells side by side in a box, and count their digits.", kNakedReason},
  {"naked-triple", "Three cells of a row, column or box have only three digits between them, so its other cells lose those digits.",
   "Combine cells with two or three candidates. None needs all three digits: 12, 23 and 13 will do.", kNakedReason},
  {"hidden-triple", "Three digits have only three places between them in a row, column or box, so those cells lose their other candidates.",
   "List the digits that have two or three places there, and look for three that keep to the same cells.", kHiddenReason},
  {"naked-quad", "Four cells of a row, column or box have only four digits between them, so its other cells lose those digits.",
   "Where many cells are empty, set aside those with five or more candidates, and combine the others.", kNakedReason},
  {"hidden-quad", "Four digits have only four places between them in a row, column or box, so those cells lose their other candidates.",
   "In a nearly empty row, column or box, list the digits with four places or fewer.", kHiddenReason},
  {"naked-subset", "Five or more cells of a row, column or box have just as many digits between them, so its other cells lose those digits.",
   "It matters in large grids. In a 9×9 it is easier to see that the remaining digits fill the remaining cells.", kNakedReason},
  {"hidden-subset", "Five or more digits have just as many places in a row, column or box, so those cells lose their other candidates.",
   "It matters in large grids. In a 9×9 it is easier to see that the remaining cells use up the remaining digits.", kHiddenReason},
  {"x-wing", "In two rows, a digit can go only in the same two columns, so the rest of those columns loses it.",
   "Pick a digit, and find rows in which it has two places. Look for two whose places make a rectangle.", kFishReason},
  {"swordfish", "In three rows, a digit can go only in the same three columns, so the rest of those columns loses it.",
   "Pick a digit, and list the rows in which it has two or three places. A row need not use all three columns.", kFishReason},
  {"skyscraper", "A digit has two places in each of two parallel lines, and one end of each lies in the same crossing line. One of the other two ends holds the digit.",
   "Look for a rectangle of one digit's places in which one corner is out of line, like two towers of different heights.", kTurbotReason},
  {"two-string-kite", "A digit has two places in a row and two in a column, and one end of each lies in the same box. One of the other two ends holds the digit.",
   "Find such a row and column that meet in a box, and check the cell where the lines of their far ends cross.", kTurbotReason},
  {"turbot-fish", "A digit has two places in a box and two in a line, and one end of each lies in the same line. One of the other two ends holds the digit.",
   "Join a digit's places wherever it has just two, and look for two such joins whose ends share a line.", kTurbotReason},
  {"empty-rectangle", "In a box, a digit's places all lie in one row and one column. With a line in which the digit has two places, that rules out a cell outside the box.",
   "Look for a box where the places make a cross or an L. Follow one arm to a line with two places, and that line's far end back to the other arm.",
   "If that cell held the digit, it would block one arm. It would also force the line's near end, which blocks the other arm, and the box would have no place left."},
  {"dual-two-string-kite", "Two kites share their cells in one box, and each rules out a cell. A kite is a row and a column with two places each for a digit, one end of each in that box.",
   "After you find a kite, check whether its two cells in the box also start a kite in their other lines.", kTurbotReason},
  {"dual-empty-rectangle", "In a box, a digit's places all lie in one row and one column, and each of those arms leads to a line with two places. Each line rules out a cell.",
   "After you use one arm of such a box, try the same with the other.",
   "A digit in either of those cells would block one arm itself, and the other through the line, so the box would have no place left."},
  {"xy-wing", "A middle cell holds X or Y. One neighbour holds X or Z, and another Y or Z. One of those two is Z.",
   "Look among the cells with two candidates for three that have three digits between them, and are not all in one line or box.", kWingReason},
  {"xyz-wing", "A middle cell holds X, Y or Z. One neighbour holds X or Z, and another Y or Z. One of the three is Z.",
   "Start from a cell with three candidates. Look for one partner in its box, and one in its row or column.",
   "If the middle cell is X or Y, a neighbour is Z; otherwise it is Z itself. A cell that shares a row, column or box with all three loses Z in every case."},
  {"remote-pair", "Along a chain of cells with the same two candidates, the digits take turns. A cell in sight of both ends of a chain of even length loses both digits.",
   "Find four or more cells with the same two candidates, each sharing a row, column or box with the next.",
   "Neighbours in the chain differ, so its two ends hold the two digits, one each."},
  {"w-wing", "Two distant cells both hold X or Y, and a row, column or box stops them from both being X. One of them is Y.",
   "Find two cells with the same two candidates. Look for a line or box whose only places for one of those digits are in sight of them.",
   "If both were X, that row, column or box would have no place for X. So a cell that shares a row, column or box with each of the two loses Y."},
  {"unique-rectangle-1", "Three corners of a rectangle have only the same two digits, so the fourth loses both.", kRectangleSpotting, kDeadlyReason},
  {"unique-rectangle-2", "A rectangle would have only two digits but for a third in two neighbouring corners. One of them holds it, so the cells in sight of both lose it.", kRectangleSpotting, kDeadlyReason},
  {"unique-rectangle-4", "Two corners of a rectangle have only the same two digits, and one of those must go in one of the other corners. Those two corners lose the second digit.", kRectangleSpotting, kDeadlyReason},
  {"unique-rectangle-3", "Two neighbouring corners of a rectangle have extra digits, and one must take one. They act as a single cell with those digits, which can be part of a pair or triple.", kRectangleSpotting, kDeadlyReason},
  {"unique-rectangle-5", "A rectangle would have only two digits but for a third in two opposite corners, or in three. One of them holds it, so the cells in sight of them all lose it.", kRectangleSpotting, kDeadlyReason},
  {"unique-rectangle-6", "Two opposite corners of a rectangle have only the same two digits, and in its rows and columns one of those is confined to the corners. The other two corners lose that digit.", kRectangleSpotting, kDeadlyReason},
  {"hidden-rectangle", "One corner of a rectangle has only two digits. In the opposite corner's row and column, one of them is confined to the rectangle, so that corner loses the other.", kRectangleSpotting, kDeadlyReason},
  {"avoidable-rectangle-1", "You have filled three corners of a rectangle with two digits. The fourth cannot take the digit of the opposite corner.", kAvoidableSpotting, kDeadlyReason},
  {"avoidable-rectangle-2", "You have filled two corners of a rectangle. The others could repeat those digits crosswise, or take one extra digit. One must take it, so the cells in sight of both lose it.", kAvoidableSpotting, kDeadlyReason},
  {"bug", "Every empty cell has two candidates, except one with three. That cell takes its spare candidate.", kGraveSpotting, kGraveReason},
  {"bug-2", "Every empty cell has two candidates, except a few with the same spare digit. The cells in sight of them all lose that digit.", kGraveSpotting, kGraveReason},
  {"bug-4", "Every empty cell has two candidates, except two that are also the only places of some digit in their line or box. Those two keep only that digit and their spare ones.", kGraveSpotting, kGraveReason},
  {"bug-3", "Every empty cell has two candidates, except a few in one line or box. Their spare digits act as a single cell, which can be part of a pair or triple.", kGraveSpotting, kGraveReason},
  {"jellyfish", "In four rows, a digit can go only in the same four columns, so the rest of those columns loses it.",
   "Pick a digit that is seldom placed, and list the rows in which it has four places or fewer.", kFishReason},
  {"large-fish", "In five or more rows, a digit can go only in as many columns, so the rest of those columns loses it.",
   "It matters in large grids. In a 9×9, the remaining columns show a smaller pattern with the same result.", kFishReason},
  {"finned-x-wing", "In two rows, a digit would keep to two columns but for a spare place or two, called fins. Cells of those columns in sight of the fins still lose it.", kFinSpotting, kFinReason},
  {"sashimi-x-wing", "In two rows, a digit would keep to two columns but for spare places, called fins, and the corner beside the fins is missing. Cells of those columns in sight of the fins still lose it.", kFinSpotting, kFinReason},
  {"colour-trap", "A digit's places are painted in two colours, of which one is true. A cell in sight of both colours loses the digit.", kColourSpotting, kColourReason},
  {"colour-wrap", "A digit's places are painted in two colours, of which one is true. A colour that appears twice in a row, column or box is the false one.", kColourSpotting, kColourReason},
  {"unique-loop", "Six or more cells in a ring would hold only the same two digits, so one of their other candidates is true.",
   "Follow cells with the same two candidates round a ring that has two cells in each row, column and box that it visits.", kDeadlyReason},
  {"extended-rectangle", "Three or more pairs of cells across two lines would hold only as many digits as there are pairs, so one of their other candidates is true.",
   "Compare two parallel lines, and look for three facing pairs of cells with the same three digits.", kDeadlyReason},
  {"finned-swordfish", "In three rows, a digit would keep to three columns but for spare places, called fins. Cells of those columns in sight of the fins still lose it.", kFinSpotting, kFinReason},
  {"sashimi-swordfish", "In three rows, a digit would keep to three columns but for spare places, called fins, without which a row would have just one. Cells of those columns in sight of the fins still lose it.", kFinSpotting, kFinReason},
  {"multi-colour-trap", "A digit's places are painted in two pairs of colours. If a colour of each pair shares a row, column or box, one of their opposites is true, and a cell in sight of both opposites loses the digit.", kColourSpotting, kColourReason},
  {"multi-colour-wrap", "A digit's places are painted in two pairs of colours. A colour that is in sight of both colours of the other pair is false.", kColourSpotting, kColourReason},
  {"finned-jellyfish", "In four rows, a digit would keep to four columns but for spare places, called fins. Cells of those columns in sight of the fins still lose it.", kFinSpotting, kFinReason},
  {"sashimi-jellyfish", "In four rows, a digit would keep to four columns but for spare places, called fins, without which a row would have just one. Cells of those columns in sight of the fins still lose it.", kFinSpotting, kFinReason},
  {"siamese-fish", "In some rows, a digit nearly keeps to as many columns, and there are two ways to choose the last column. Each leaves other spare places, and rules out other cells.", kSiameseSpotting, kFinReason},
  {"tridagon", "Twelve cells in four boxes cannot all be filled from the same three digits. If just one has other candidates, it takes one of them.", kTridagonSpotting, kTridagonReason},
  {"remote-triple", "Three cells that do not all share a line or box must still hold three different digits, so a cell in sight of all three loses those digits.", kTripleSpotting, kTripleReason},
  {"wxyz-wing", "Four cells have four digits between them, and three of the digits can each stand there only once. The fourth, Z, is in one of the cells.",
   "Gather four cells with few candidates in a box and a line. Check that all but one digit keep to the box, or to the line.",
   "Three digits cannot fill four cells. So a cell that shares a row, column or box with every Z among the four loses Z."},
  {"m-wing", "A cell holds X or Y. If it is Y, that pushes another Y into a cell which had one of two places for X, and so X goes in the other. One end or the other is X.",
   "From a cell with two candidates, find a line or box with two places for one digit, whose far end is also one of two places for the other.", kChainReason},
  {"s-wing", "A middle cell holds X or Y. It is in sight of one of two places for X, and of one of two for Y. So the far X or the far Y is true.",
   "From a cell with two candidates, follow each digit to a line or box where it has two places. Check whether the far ends share a row, column or box.", kChainReason},
  {"l-wing", "Three links, each a digit with two places in a row, column or box, are joined end to end and use two or three digits. One of the outer ends is true.",
   "Look for cells that are one of two places for two different digits, and follow both digits from there.", kChainReason},
  {"h-wing", "Three links are joined end to end: first one or two cells with two candidates, then digits with two places. The ends have different digits, and one of them is true.",
   "From a cell with two candidates, follow one digit through two more links, and check whether you arrive in sight of the start.", kChainReason},
  {"3d-medusa", "Candidates of several digits are painted in two colours, of which one is true. A colour that clashes with itself is false, and so is a candidate that clashes with both.",
   "Paint opposite colours on a digit's only two places in a row, column or box, and on a cell's only two candidates. Go on from each painted candidate.",
   "Of each such two exactly one is right. So all the candidates of one colour are true, and all those of the other are false."},
  {"x-chain", "A chain on one digit: if it is not here, it is there; so not in that neighbour; so in the next place. One of the two ends holds the digit.",
   "Join a digit's places wherever it has just two in a row, column or box, and hop between joins whose ends share a line or box.", kChainReason},
  {"xy-chain", "A chain of cells with two candidates: if the first is not Z, each forces the next, and the last is Z. One of the two ends is Z.",
   "From a cell with two candidates, hop to a neighbour with two that shares a digit, and leave by its other digit.", kChainReason},
  {"aic", "A chain that takes turns: this is false, so that is true, so the next is false. It may pass through cells with two candidates and digits with two places.",
   "Suppose that a candidate is false, and follow what is forced, one link at a time. At each true candidate, look for something that clashes with both it and the start.", kChainReason},
  {"grouped-aic", "A chain of false and true candidates in turn, in which two or three places of a digit in one box and line count as one.",
   "When a chain stops at a digit with three places, check whether two of them share a box and a line, and go on from both together.", kChainReason},
  {"continuous-loop", "A chain of false and true candidates in turn closes into a ring. Then each link of the ring can rule out candidates.",
   "When the two ends of a chain clash with each other, go round it again and look beside every link.", kLoopReason},
  {"grouped-loop", "A ring of false and true candidates in turn, in which two or three places of a digit in one box and line count as one.",
   "When the ends of a chain through such groups clash with each other, look beside every link.", kLoopReason},
  {"bivalue-oddagon", "An odd number of cells in a ring cannot all be filled from the same two digits, so one of their other candidates is true.", kOddagonSpotting, kOddagonReason},
  {"broken-wing", "A digit cannot take turns round an odd ring of cells, so it is in some other place of the ring's rows, columns and boxes.", kOddagonSpotting, kOddagonReason},
  {"fireworks", "A row and a column cross in a box, and outside it three digits keep to one cell of each. Those two cells and the crossing hold the three digits.",
   "Look for a cell whose row and column each have a single place outside its box for the same digits.",
   "If a digit is in neither outer cell, both lines need it inside the box, which has it only once: at the crossing. Three such digits fill the three cells."},
  {"sue-de-coq", "Cells where a line crosses a box, with helpers in the line and in the box, have as many digits as cells. The line loses the digits of its part, and the box those of its part.",
   "Look for two cells of a box and line with four digits, or three with five. Find a cell in the line with two of them, and a cell in the box with two others.",
   "No digit can appear twice among those cells, and there are none to spare. So each is used exactly once."},
  {"als-xz", "Two groups of cells each have one digit to spare, and a digit X can be in only one of them. Then another shared digit, Z, is in at least one.", kAlmostSpotting, kAlmostReason},
  {"als-xy-wing", "Three groups of cells each have one digit to spare. The middle one competes with each outer one for a different digit, so a digit that the outer two share is in at least one.", kAlmostSpotting, kAlmostReason},
  {"als-chain", "Groups of cells with one digit to spare form a chain, each taking a digit from the next. A digit that the two ends share is in at least one.", kAlmostSpotting, kAlmostReason},
  {"als-aic", "A chain of false and true candidates in turn passes through a group of cells with one digit to spare. One of its ends is true.", kAlmostSpotting, kAlmostReason},
  {"als-loop", "A ring of false and true candidates passes through a group of cells with one digit to spare. Each link can rule out candidates, and so can the group's other digits.", kAlmostSpotting, kLoopReason},
  {"death-blossom", "Each candidate of one cell takes a digit from a different group of cells with one to spare. A digit that all those groups share is in at least one.", kAlmostSpotting, kAlmostReason},
  {"aligned-pair-exclusion", "Of all the ways to fill two cells, every one that uses a certain candidate fails.", kAlignedSpotting, kAlignedReason},
  {"aligned-triple-exclusion", "Of all the ways to fill three cells, every one that uses a certain candidate fails.", kAlignedSpotting, kAlignedReason},
  {"remote-triple-chain", "Three distant cells must hold three different digits, so each digit is in one of them. A chain uses that as a link.", kTripleSpotting, kTripleReason},
  {"tridagon-chain", "Twelve cells cannot all be filled from the same three digits, and there are two ways out. A chain uses that as a link: if not the one, then the other.", kTridagonSpotting, kTridagonReason},
  {"sk-loop", "Eight pairs of cells form a ring through four boxes, and pass digits round it. The ring's rows, columns and boxes lose those digits elsewhere.",
   "Look for four clues at the corners of a rectangle, in four boxes. The pairs are the empty cells beside each clue in its row and column.",
   "Each digit that two neighbouring pairs share can fill only one of their cells, and there are sixteen of those for sixteen cells. So all are used."},
  {"junior-exocet", "Two base cells and two target cells in the same band of boxes hold the same two digits. So the targets lose every other digit, and what one side lacks, the other loses.", kExocetSpotting, kExocetReason},
  {"double-exocet", "Two pairs of base cells, each with its two target cells, have the same four digits and crossing lines. The bases hold all four digits, which rules out many places at once.", kExocetSpotting, kExocetReason},
  {"senior-exocet", "Two base cells and two target cells hold the same two digits, and a target lies outside the base's band of boxes. The targets lose every other digit.", kExocetSpotting, kExocetReason},
  {"franken-x-wing", "A digit's places in two lines or boxes lie within two others, with a box among the four. The rest of those two loses the digit.", kComplexSpotting, kComplexReason},
  {"franken-swordfish", "A digit's places in three rows or boxes lie within three columns or boxes, or the reverse. The rest of those three loses the digit.", kComplexSpotting, kComplexReason},
  {"franken-jellyfish", "A digit's places in four rows or boxes lie within four columns or boxes, or the reverse. The rest of those four loses the digit.", kComplexSpotting, kComplexReason},
  {"franken-large-fish", "In a grid larger than 9×9, a digit's places in five or more rows or boxes lie within as many columns or boxes. The rest of those loses the digit.", kComplexSpotting, kComplexReason},
  {"finned-franken-x-wing", "A digit's places in two lines or boxes lie within two others, but for a few. Cells of the covering two in sight of those few lose the digit.", kComplexSpotting, kComplexFinReason},
  {"finned-franken-swordfish", "A digit's places in three rows or boxes lie within three columns or boxes, but for a few. Cells of the covering three in sight of those few lose the digit.", kComplexSpotting, kComplexFinReason},
  {"finned-franken-jellyfish", "A digit's places in four rows or boxes lie within four columns or boxes, but for a few. Cells of the covering four in sight of those few lose the digit.", kComplexSpotting, kComplexFinReason},
  {"siamese-franken-fish", "A digit's places in some rows or boxes can be nearly covered by as many columns or boxes in two ways. Each way rules out other cells.", kSiameseSpotting, kComplexFinReason},
  {"mutant-swordfish", "A digit's places in any mixture of three rows, columns and boxes lie within three others. The rest of those three loses the digit.", kComplexSpotting, kComplexReason},
  {"mutant-jellyfish", "A digit's places in any mixture of four rows, columns and boxes lie within four others. The rest of those four loses the digit.", kComplexSpotting, kComplexReason},
  {"finned-mutant-swordfish", "A digit's places in any mixture of three rows, columns and boxes lie within three others, but for a few. Cells of the covering three in sight of those few lose the digit.", kComplexSpotting, kComplexFinReason},
  {"finned-mutant-jellyfish", "A digit's places in any mixture of four rows, columns and boxes lie within four others, but for a few. Cells of the covering four in sight of those few lose the digit.", kComplexSpotting, kComplexFinReason},
  {"siamese-mutant-fish", "A digit's places in a mixture of rows, columns and boxes can be nearly covered by as many others in two ways. Each way rules out other cells.", kSiameseSpotting, kComplexFinReason},
  {"finned-mutant-large-fish", "A digit's places in five or six rows, columns and boxes lie within as many others, but for a few. Covered cells in sight of those few lose the digit.", kComplexSpotting, kComplexFinReason},
  {"cell-forcing-chain", "Each candidate of one cell starts a chain, and all the chains reach the same result.",
   "Pick a cell with three candidates. Follow each in turn, and compare what they rule out.", kForcingReason},
  {"house-forcing-chain", "Each place of a digit in one row, column or box starts a chain, and all the chains reach the same result.",
   "Pick a digit with three places in a row, column or box. Follow each in turn, and compare what they rule out.", kForcingReason},
  {"tridagon-forcing-chain", "Twelve cells cannot all be filled from the same three digits. Each way out starts a chain, and all the chains reach the same result.", kTridagonSpotting, kTridagonReason},
  {"oddagon-chain", "An odd ring cannot be filled, and there are two ways out. A chain uses that as a link: if not the one, then the other.", kOddagonSpotting, kOddagonReason},
  {"oddagon-forcing-chain", "An odd ring cannot be filled. Each way out starts a chain, and all the chains reach the same result.", kOddagonSpotting, kOddagonReason},
  {"msls", "The cells where some rows cross some columns need every digit that those lines and their boxes can give them. Elsewhere, the lines and boxes lose those digits.",
   "Look for a lattice of empty cells, often four rows by four columns, whose rows have clues from one set of digits and whose columns have clues from the rest.",
   "A row, column or box can give each digit only once. If all their offers together just match the number of cells, every offer is taken."},
  {"multi-fish", "Some rows need each of several digits, and the columns can supply only just enough. So each column gives all that it can, and has none of it left for other uses.",
   "Pick three to five digits whose clues keep together, and rows that lack them. For each column, count the digits or the cells that it offers those rows, whichever is fewer.",
   "A cell holds one digit, and a column holds a digit once. If the offers just match the needs, every offer is taken."},
  {"template-set", "A cell that every possible layout of a digit uses must hold that digit.", kTemplateSpotting, kTemplateReason},
  {"template-delete", "A cell that no possible layout of a digit uses cannot hold that digit.", kTemplateSpotting, kTemplateReason},
  {"contradiction-chain", "Suppose that a candidate is true, and follow chains from it until the grid cannot be filled.", kTrialSpotting, kTrialReason},
  {"contradiction-net", "Suppose that a candidate is true, and fill in the singles that follow, each from any of the earlier ones, until the grid cannot be filled.", kTrialSpotting, kTrialReason},
  {"cell-forcing-net", "Try each candidate of one cell, and fill in the singles that follow. All the tries reach the same result.",
   "Pick a cell with two or three candidates that each force many others, and compare the tries on copies of the grid.", kForcingReason},
  {"house-forcing-net", "Try each place of a digit in one row, column or box, and fill in the singles that follow. All the tries reach the same result.",
   "Pick a digit with two or three places that each force many others, and compare the tries on copies of the grid.", kForcingReason},
  {"dynamic-chain", "Suppose that a candidate is true. Follow the singles, and the digits that a box or line confines, until the grid cannot be filled.", kTrialSpotting, kTrialReason},
  {"tridagon-net", "Suppose that a candidate is true, and follow the singles, knowing also that twelve certain cells cannot all be filled from the same three digits.", kTridagonSpotting, kTridagonReason},
  {"nested-chain", "Suppose that a candidate is true. When nothing more follows, suppose a second one, and rule that out. Go on until the first fails too.", kTrialSpotting, kTrialReason},
  {"parity", "A cell that is marked odd or even loses the digits of the other kind.", "Look for a grey circle, which is odd, or a grey square, which is even.", "The mark says so."},
  {"neighbour-ban", "Where neighbours may not be consecutive, or form some other unmarked pair, a cell takes those digits from the cells beside it.",
   "After each digit that you place, look at the four cells that share an edge with it. A cell with just two consecutive candidates takes both from them.", "A digit that would form a banned pair with every candidate of its neighbour cannot be true."},
  {"dot", "Across a dot, an X, a V or a sign, each candidate needs a partner on the other side.",
   "Start from the cell with fewer candidates. A black dot never has 5, 7 or 9, and an X between two cells of a row never has 5.", "The other cell must hold something. If none of its candidates fits a digit, that digit is false."},
  {"thermo-bounds", "Each cell of a thermometer needs room for the lower digits before it, and the higher ones after it.",
   "Count up from the bulb with the lowest candidates, then down from the tip with the highest. Long thermometers say the most.", kBoundsReason},
  {"cage-combinations", "List the sets of different digits that make a cage's total. A digit that is in none of them goes.",
   "Start with small cages whose total is very low or very high: 3 in two cells is 1+2, and 24 in three is 7+8+9.", "The cage must be filled by one of those sets, with a candidate in each cell."},
  {"arrow-bounds", "The digits on an arrow add up to its circle, so the circle cannot be small, and they cannot be large.",
   "Look for a long arrow within one row, column or box. Three different digits add up to at least 6.", kBoundsReason},
  {"sum-bounds", "Cells with a known total, or two groups with the same total, limit each other's digits.",
   "Look for a total that is close to the least or the most that its cells can make.", kBoundsReason},
  {"line", "A line limits its cells: neighbours are far apart, or the digits form a run, take turns, mirror each other, or lie between the ends.",
   "Start from a cell of the line with few candidates. A 5 can have no neighbour that is 5 away.", "A digit is false if the rest of the line cannot then keep its rule."},
  {"quadruple", "The digits in a circle on a corner must all find room in the four cells around it.",
   "Look for a circle with three or four digits, or one whose digit fits in just one of its cells.", "A digit that takes a cell which the listed ones need is false."},
  {"sandwich-bounds", "The total between the 1 and the 9 of a row or column says how far apart they are, and what lies between.",
   "Start with a clue of 0, which makes them neighbours, or with a large one, which pushes them to the edges.", "Only some sets of digits make the total, and each needs its own number of cells."},
  {"outside-clue", "A clue outside the grid limits the digits nearest to it: how many are added up, or how tall a tower can be.",
   "Start with the extremes. A small total needs a small first digit, and where many towers are seen, the first ones are low.", "A digit is false if the rest of its row or column cannot then give the clue."},
  {"indexing", "One digit says where another stands, so each of the two limits the other.",
   "Go through the places of the digit that is pointed at. Each place that is ruled out takes a candidate from the pointer.", "A pointer cannot name a cell that cannot hold the digit, and the digit cannot stand where no candidate points."},
  {"counting", "A rule says how often some digits occur in its cells. Count those that are there, and the places for the rest.",
   "Look for a digit that already occurs as often as it may, or that has just as many places as it needs.", "A digit is false if the count could then no longer come out."},
  {"custom-rule", "The setter has given a rule of their own: a table of pairs, a pattern, or a choice among rules. Try the candidates against it.",
   "Start from the rule's cells that have few candidates. With a choice, see which of its parts can still hold.", "A digit that is in no way of keeping the rule is false."},
  {"innies-outies", "Take the cages of one row, column or box from its total. The rest is the total of the cells left inside (innies), or tells that of the cells that stick out (outies).",
   "Look for a row, column or box that its cages cover but for a cell or two.", kTotalReason},
  {"rule-pointing", "A digit has a few places left in a row, column or box, and each of them rules out the same candidate, some by a rule of the variant.",
   "Look for a digit with two or three places close together, and at the cells that a knight's move, a cage or a dot joins to them. Equal cells, as on a palindrome, share all that they see.", "One of the places is right, so whatever all of them rule out is false."},
  {"required-digit", "Every way to fill a cage, line or pair has a certain digit, so the cells that see all its places lose it.",
   "Compare the combinations of a cage that lies in one row, column or box: 8 in three cells always has a 1.", "The digit is in one of those places, and a cell that must differ from each of them cannot have it too."},
  {"cage-subset", "Some cells that a rule makes differ have only as many digits as there are cells.",
   "Look for a pair or triple in a cage or on a line, even where its cells share no row, column or box.", kNakedReason},
  {"confined-digit", "All the places of a digit in a row, column or box lie in one cage, so the cage's combinations without it go.",
   "When a digit is down to two or three places, see whether one cage has them all.", "The row, column or box needs the digit, and can get it only from that cage."},
  {"rule-of-45", "Add up one or more rows, columns or boxes at 45 each, and take away their cages. That gives the total of the few cells that are left over or stick out.",
   "Follow a line between two rows or columns, and count the cages that cross it. Do the same round neighbouring boxes.", kTotalReason},
  {"leftovers", "Some rows or columns nearly match as many regions. The cells that stick out of the one side hold the same digits as those that stick out of the other.",
   "Follow a line between two rows or columns, and look for one that cuts off only a few cells of the regions.", "Both sides hold each digit equally often, and they agree on the cells that they share."},
  {"combination-clash", "One combination of a cage would take all the candidates of a cell that sees it, or a digit from every combination of another cage. So that combination goes.",
   "Compare cages that share a row, column or box, and look beside them for cells with two candidates. Next to a 5 cage, which is 1+4 or 2+3, no cage can have both 1 and 2.", "Both must be filled, and cells that see each other cannot share a digit."},
  {"digit-classes", "Low and high digits take turns on a whispers line, and odd and even ones across white dots. So the class of one cell tells those of all that are joined to it.",
   "Find a cell on a long line whose candidates are all low, or all high. Then mark every second cell alike.", "No two digits of one class can be neighbours under that rule."},
  {"class-clash", "The classes along a line can lie in only two ways. If one of them would crowd a row, column or box, it is the other.",
   "Count the cells of a line that lie in one house and are of one class. A house has only four low digits, and four high ones.", "Cells in one house need as many different digits as there are cells."},
  {"extreme-total", "What the cages of some houses leave over is near the least that those cells can make, or the greatest. So none of them can be far from its own extreme.",
   "Look for several cages with very low totals, or very high ones, in one or two houses.", kBoundsReason},
  {"crowding", "A digit would limit the cells that it sees, and the others of one rule, so much that some cells or another rule could not be filled.",
   "Try the digits with the fewest partners: beside a 4 on a whispers line there can be only a 9, so its two neighbours must not see each other.", "A digit is false if it leaves no way to fill some other cells."},
  {"set-equivalence", "Some houses hold the same digits as equally many others. Leave out the cells that both sides have, and put in the totals of cages and arrows: a few cells remain, whose total is known.",
   "Look for rules that lie in a pattern, such as cages in the four corners, or arrows from the ring around the middle box. That ring holds the same digits as the four corner squares.", "Every house has the same total, so adding and taking away whole houses leaves a known total."},
  {"rule-chain", "A cage or line that must have a digit acts like a house for it: if the digit is not in one of its places there, it is in another. A chain uses that as a link.",
   "Look for a cage whose combinations all have one digit, with two places for it, and follow that digit through the houses around it.", "Every way to keep the rule has the digit, so one of its places is right."},
  {"equal-cells", "Give the cells of one house a colour or a letter each, and solve with those in place of digits. Once a digit is known for a letter, it is known for all its cells.",
   "Look for a house near which knight's moves, palindromes or regions leave little choice, although no digit is there yet.", "A house holds each digit once, and the rules that are used do not care which digit is which."},
  {"short-trial", "Suppose that a candidate is true. Within three steps, some cell or rule is left with no way out.",
   "Try a candidate in a cell that two or more rules meet at, and follow it in your head.", kTrialReason},
  {"rule-net", "Suppose that a candidate is true, and follow the singles and the variant's rules until the grid cannot be filled.", kTrialSpotting, kTrialReason},
  {"nested-rule-net", "Suppose that a candidate is true, and follow the singles and the variant's rules. When nothing more follows, suppose a second one, and rule that out.", kTrialSpotting, kTrialReason},
  {"search", "Try digits in turn, going back whenever the grid cannot be filled. It finds the answer, but teaches nothing about it.",
   "There is nothing to spot. It is a job for a computer, and runs only on request.",
   "Every way to fill the grid is either tried or shown to break a rule."},
});
// clang-format on

}  // namespace

Technique::Lesson lesson_of(std::string_view id) {
  for (const LessonRow& row : kLessons)
    if (row.id == id)
      return {std::string(row.idea), std::string(row.spotting), std::string(row.reason)};
  return {};
}

}  // namespace ninefold::logic
