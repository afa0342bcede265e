// Solitaire (ZOJ 1505, HDU 1401, POJ 1198) by two-way breadth-first search.
//
// The lesson: a limit. The 8 moves are shared between the two sides, so each goes about 4 deep.
// Count the layers of both together, and stop after 8.
//
// This program trusts the statement's format. Any spacing will do, and so will CRLF line ends.

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <set>
#include <utility>
#include <vector>
using namespace std;

const int MAX_MOVES = 8;

// A row and a column, each from 1 to 8.
typedef pair<int, int> Square;
// The pieces are alike, so their squares are kept sorted. Then a position has only one form.
typedef vector<Square> Position;

Position sorted(Position position) {
    sort(position.begin(), position.end());
    return position;
}

bool on_board(Square square) {
    return 1 <= square.first && square.first <= 8 && 1 <= square.second && square.second <= 8;
}

bool contains(const Position& position, Square square) {
    return find(position.begin(), position.end(), square) != position.end();
}

// The positions that are one move away. Every move can be undone, so both sides use this.
vector<Position> neighbours(const Position& position) {
    const int down[4] = {-1, 1, 0, 0}, right[4] = {0, 0, -1, 1};
    vector<Position> result;
    for (int piece = 0; piece < 4; piece++) {
        int row = position[piece].first, column = position[piece].second;
        for (int i = 0; i < 4; i++) {
            Square square(row + down[i], column + right[i]);
            if (contains(position, square)) { // Jump over that one piece.
                square = Square(square.first + down[i], square.second + right[i]);
            }
            if (on_board(square) && !contains(position, square)) {
                Position next = position;
                next[piece] = square;
                result.push_back(sorted(next));
            }
        }
    }
    return result;
}

bool can_reach(const Position& start, const Position& goal) {
    if (start == goal) return true;
    // Side 0 grows from the start, and side 1 from the goal. A frontier is a side's last layer.
    set<Position> seen[2];
    vector<Position> frontier[2];
    seen[0].insert(start);
    seen[1].insert(goal);
    frontier[0].push_back(start);
    frontier[1].push_back(goal);
    // Each round makes one side one layer deeper, and so finds the paths that are one move longer.
    for (int moves = 1; moves <= MAX_MOVES; moves++) {
        int side = frontier[0].size() <= frontier[1].size() ? 0 : 1;
        vector<Position> layer;
        for (size_t i = 0; i < frontier[side].size(); i++) {
            vector<Position> around = neighbours(frontier[side][i]);
            for (size_t j = 0; j < around.size(); j++) {
                const Position& next = around[j];
                if (seen[1 - side].count(next)) return true;
                if (seen[side].insert(next).second) layer.push_back(next);
            }
        }
        frontier[side] = layer;
    }
    return false;
}

Position read_position() {
    Position position(4);
    for (int piece = 0; piece < 4; piece++) cin >> position[piece].first >> position[piece].second;
    return sorted(position);
}

int main() {
    while (true) {
        Position start = read_position();
        Position goal = read_position();
        if (!cin) break; // The input has ended.
        cout << (can_reach(start, goal) ? "YES" : "NO") << "\n";
    }
    return 0;
}
