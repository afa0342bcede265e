// String transform (Luogu P1032, AcWing 190, Vijos 1124) by two-way breadth-first search.
//
// The lesson: reversed rules. A rule works one way only. The goal's side asks which strings lead
// TO a string, so it replaces a rule's right side by its left side.
//
// This program trusts the statement's format. Any spacing will do, and so will CRLF line ends.

#include <cstddef>
#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;

const int MAX_STEPS = 10;

struct Rule {
    string from, to;
};

// The strings that one rule makes of `text`, used at one place.
vector<string> neighbours(const string& text, const vector<Rule>& rules) {
    vector<string> result;
    for (size_t i = 0; i < rules.size(); i++) {
        const Rule& rule = rules[i];
        // Try every place, since occurrences may overlap: "aaa" holds "aa" twice.
        for (size_t at = 0; at < text.size(); at++) {
            if (text.compare(at, rule.from.size(), rule.from) == 0) {
                result.push_back(text.substr(0, at) + rule.to + text.substr(at + rule.from.size()));
            }
        }
    }
    return result;
}

// Each side has its own list of rules. Gives -1 if there is no path within the limit.
int fewest_steps(const string& start, const string& goal, const vector<Rule> rules[2]) {
    if (start == goal) return 0;
    // Side 0 grows from the start, and side 1 from the goal. A frontier is a side's last layer.
    set<string> seen[2];
    vector<string> frontier[2];
    seen[0].insert(start);
    seen[1].insert(goal);
    frontier[0].push_back(start);
    frontier[1].push_back(goal);
    // Each round makes one side one layer deeper, so `steps` is the sum of the two depths.
    for (int steps = 1; steps <= MAX_STEPS; steps++) {
        int side = frontier[0].size() <= frontier[1].size() ? 0 : 1;
        vector<string> layer;
        for (size_t i = 0; i < frontier[side].size(); i++) {
            vector<string> around = neighbours(frontier[side][i], rules[side]);
            for (size_t j = 0; j < around.size(); j++) {
                const string& next = around[j];
                if (seen[1 - side].count(next)) {
                    return steps; // A shorter path would have touched in an earlier round.
                }
                // The last layer is the largest, and no round follows it. Do not store it.
                if (steps < MAX_STEPS && seen[side].insert(next).second) {
                    layer.push_back(next);
                }
            }
        }
        if (layer.empty()) break; // This side has nowhere left to go.
        frontier[side] = layer;
    }
    return -1;
}

int main() {
    string start, goal, from, to;
    cin >> start >> goal;
    vector<Rule> rules[2];
    while (cin >> from >> to) {
        Rule rule = {from, to};
        Rule reversed = {to, from};
        rules[0].push_back(rule);
        rules[1].push_back(reversed);
    }
    int steps = fewest_steps(start, goal, rules);
    if (steps >= 0) {
        cout << steps << "\n";
    } else {
        cout << "NO ANSWER!\n";
    }
    return 0;
}
