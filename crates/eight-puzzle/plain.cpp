// Eight puzzle (AcWing 179, POJ 1077, HDU 1043, ZOJ 1217) by two-way breadth-first search.
//
// The lesson: joining the halves. The goal's side walks away from the goal, so its half of the path
// must be played backwards: last move first, and each move turned into its opposite.
//
// This program trusts the statement's format. Any spacing will do, and so will CRLF line ends.

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <map>
#include <string>
#include <utility>
#include <vector>
using namespace std;

// The nine symbols, row by row.
typedef string Board;

const Board GOAL = "12345678x";

// An inversion is a pair of tiles with the larger one first. No move changes whether their number
// is odd or even, and the goal has none.
bool is_solvable(const Board& board) {
    int inversions = 0;
    for (int i = 0; i < 9; i++) {
        for (int j = i + 1; j < 9; j++) {
            if (board[i] != 'x' && board[j] != 'x' && board[i] > board[j]) inversions++;
        }
    }
    return inversions % 2 == 0;
}

// The boards that are one move away, each with the letter for the way that the blank went.
vector<pair<Board, char> > neighbours(const Board& board) {
    const char letter[4] = {'u', 'd', 'l', 'r'};
    const int down[4] = {-1, 1, 0, 0}, right[4] = {0, 0, -1, 1};
    int blank = (int)board.find('x');
    vector<pair<Board, char> > result;
    for (int i = 0; i < 4; i++) {
        int row = blank / 3 + down[i], column = blank % 3 + right[i];
        if (0 <= row && row < 3 && 0 <= column && column < 3) {
            Board next = board;
            swap(next[blank], next[3 * row + column]);
            result.push_back(make_pair(next, letter[i]));
        }
    }
    return result;
}

char opposite(char letter) {
    switch (letter) {
        case 'u': return 'd';
        case 'd': return 'u';
        case 'l': return 'r';
        default: return 'l';
    }
}

// Both halves end at the board where the sides met.
string join(const string& from_start, const string& from_goal) {
    string path = from_start;
    for (int i = (int)from_goal.size() - 1; i >= 0; i--) {
        path += opposite(from_goal[i]);
    }
    return path;
}

string shortest_path(const Board& start) {
    if (start == GOAL) return "";
    // Side 0 grows from the start, and side 1 from the goal. A frontier is a side's last layer.
    // With each board, a side keeps the moves that led to it.
    map<Board, string> seen[2];
    vector<Board> frontier[2];
    seen[0][start] = "";
    seen[1][GOAL] = "";
    frontier[0].push_back(start);
    frontier[1].push_back(GOAL);
    while (true) {
        int side = frontier[0].size() <= frontier[1].size() ? 0 : 1;
        vector<Board> layer;
        for (size_t i = 0; i < frontier[side].size(); i++) {
            const Board& board = frontier[side][i];
            vector<pair<Board, char> > around = neighbours(board);
            for (size_t j = 0; j < around.size(); j++) {
                const Board& next = around[j].first;
                char letter = around[j].second;
                if (seen[side].count(next)) continue;
                string path = seen[side][board] + letter;
                seen[side][next] = path;
                layer.push_back(next);
                if (seen[1 - side].count(next)) return join(seen[0][next], seen[1][next]);
            }
        }
        if (layer.empty()) break; // This side has seen all that it can reach.
        frontier[side] = layer;
    }
    return "unsolvable";
}

int main() {
    Board start(9, ' ');
    while (cin >> start[0]) {
        for (int i = 1; i < 9; i++) cin >> start[i];
        // Without this test, the search would see 181,440 boards before it gave up.
        if (is_solvable(start)) {
            cout << shortest_path(start) << "\n";
        } else {
            cout << "unsolvable\n";
        }
    }
    return 0;
}
