// Open the Lock (HDU 1195, ZOJ 2416) by two-way breadth-first search.
//
// The lesson: the loop itself. Grow one whole layer at a time, on the side whose last layer is
// smaller, until the two sides touch. The other five problems use the same loop.
//
// This program trusts the statement's format. Any spacing will do, and so will CRLF line ends.

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <set>
#include <vector>
using namespace std;

// The four digits as one number, such as 1234.
typedef int Code;

Code to_code(const int digits[4]) {
    return 1000 * digits[0] + 100 * digits[1] + 10 * digits[2] + digits[3];
}

// The 11 codes that are one step away. Every step can be undone, so both sides use this.
vector<Code> neighbours(Code code) {
    int digits[4] = {code / 1000, code / 100 % 10, code / 10 % 10, code % 10};
    vector<Code> result;
    for (int wheel = 0; wheel < 4; wheel++) {
        int turned[4] = {digits[0], digits[1], digits[2], digits[3]};
        turned[wheel] = digits[wheel] == 9 ? 1 : digits[wheel] + 1;
        result.push_back(to_code(turned));
        turned[wheel] = digits[wheel] == 1 ? 9 : digits[wheel] - 1;
        result.push_back(to_code(turned));
    }
    // Only three swaps: the first and the last wheel are not neighbours.
    for (int wheel = 0; wheel < 3; wheel++) {
        int swapped[4] = {digits[0], digits[1], digits[2], digits[3]};
        swap(swapped[wheel], swapped[wheel + 1]);
        result.push_back(to_code(swapped));
    }
    return result;
}

// Gives -1 if there is no path.
int fewest_steps(Code start, Code goal) {
    if (start == goal) return 0;
    // Side 0 grows from the start, and side 1 from the goal. A frontier is a side's last layer.
    set<Code> seen[2];
    vector<Code> frontier[2];
    seen[0].insert(start);
    seen[1].insert(goal);
    frontier[0].push_back(start);
    frontier[1].push_back(goal);
    // Each round makes one side one layer deeper, so `steps` is the sum of the two depths.
    for (int steps = 1;; steps++) {
        int side = frontier[0].size() <= frontier[1].size() ? 0 : 1;
        vector<Code> layer;
        for (size_t i = 0; i < frontier[side].size(); i++) {
            vector<Code> around = neighbours(frontier[side][i]);
            for (size_t j = 0; j < around.size(); j++) {
                Code next = around[j];
                if (seen[1 - side].count(next)) {
                    return steps; // A shorter path would have touched in an earlier round.
                }
                if (seen[side].insert(next).second) { // True if it was not there before.
                    layer.push_back(next);
                }
            }
        }
        if (layer.empty()) break; // This side has seen all that it can reach.
        frontier[side] = layer;
    }
    return -1;
}

int main() {
    int cases;
    cin >> cases;
    for (int i = 0; i < cases; i++) {
        Code start, goal;
        cin >> start >> goal;
        // Turns alone lead to every code, so there is always an answer.
        cout << fewest_steps(start, goal) << "\n";
    }
    return 0;
}
