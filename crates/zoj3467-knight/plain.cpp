// 3D Knight Moves (ZOJ 3467) by two-way breadth-first search.
//
// The lesson: the smallest route. The first contact lies on a shortest route, but seldom on the
// smallest. So collect all contacts, find all points on shortest routes, and only then choose.
//
// This program trusts the statement's format. Any spacing will do, and so will CRLF line ends.

#include <algorithm>
#include <cstddef>
#include <cstdio>
#include <map>
#include <vector>
using namespace std;

const int MAX_MOVES = 6;

// Three coordinates, or the three sizes. Vectors compare by x, y and z, as the statement asks.
typedef vector<int> Point;
// For each point that a side has seen, its number of moves from that side's end.
typedef map<Point, int> Depths;

// The 48 points that are one move away. Every move can be undone, so both sides use this.
vector<Point> neighbours(const Point& point, Point sizes) {
    vector<Point> result;
    do {
        for (int signs = 0; signs < 8; signs++) {
            Point next = point;
            for (int i = 0; i < 3; i++) next[i] += (signs & (1 << i)) ? -sizes[i] : sizes[i];
            result.push_back(next);
        }
    } while (next_permutation(sizes.begin(), sizes.end())); // The sizes come in ascending order.
    return result;
}

// Goes back from the contacts to the start, and gives each point on the way its depth from the
// goal. After that, the goal's side knows every point of every shortest route.
void mark_routes(Depths seen[2], const vector<Point>& contacts, const Point& sizes) {
    vector<Point> stack = contacts;
    while (!stack.empty()) {
        Point point = stack.back();
        stack.pop_back();
        int from_start = seen[0][point], from_goal = seen[1][point];
        vector<Point> around = neighbours(point, sizes);
        for (size_t i = 0; i < around.size(); i++) {
            const Point& before = around[i];
            bool is_nearer = seen[0].count(before) && seen[0][before] + 1 == from_start;
            if (is_nearer && !seen[1].count(before)) {
                seen[1][before] = from_goal + 1;
                stack.push_back(before);
            }
        }
    }
}

// Walks from the start, always to the smallest point that is one move nearer to the goal.
vector<Point> walk(const Point& start, Depths& to_goal, const Point& sizes) {
    vector<Point> route(1, start);
    for (int left = to_goal[start] - 1; left >= 0; left--) {
        vector<Point> around = neighbours(route.back(), sizes), choices;
        for (size_t i = 0; i < around.size(); i++) {
            const Point& next = around[i];
            if (to_goal.count(next) && to_goal[next] == left) choices.push_back(next);
        }
        route.push_back(*min_element(choices.begin(), choices.end()));
    }
    return route;
}

// Gives no points if there is no route within the limit.
vector<Point> smallest_route(const Point& start, const Point& goal, const Point& sizes) {
    if (start == goal) return vector<Point>(1, start);
    // Side 0 grows from the start, and side 1 from the goal. A frontier is a side's last layer.
    Depths seen[2];
    seen[0][start] = 0;
    seen[1][goal] = 0;
    vector<Point> frontier[2] = {vector<Point>(1, start), vector<Point>(1, goal)};
    for (int moves = 1; moves <= MAX_MOVES; moves++) {
        int side = frontier[0].size() <= frontier[1].size() ? 0 : 1;
        vector<Point> layer, contacts;
        for (size_t i = 0; i < frontier[side].size(); i++) {
            int depth = seen[side][frontier[side][i]] + 1;
            vector<Point> around = neighbours(frontier[side][i], sizes);
            for (size_t j = 0; j < around.size(); j++) {
                const Point& next = around[j];
                if (seen[side].count(next)) continue;
                seen[side][next] = depth;
                layer.push_back(next);
                if (seen[1 - side].count(next)) {
                    contacts.push_back(next); // Do not stop here: finish the layer.
                }
            }
        }
        if (!contacts.empty()) {
            mark_routes(seen, contacts, sizes);
            return walk(start, seen[1], sizes);
        }
        frontier[side] = layer;
    }
    return vector<Point>();
}

void show(const char* words, const Point& point) {
    printf("%s(%d,%d,%d)", words, point[0], point[1], point[2]);
}

void answer(const Point& start, const Point& goal, const Point& sizes) {
    vector<Point> route = smallest_route(start, goal, sizes);
    show("To get from ", start);
    show(" to ", goal);
    if (route.empty()) {
        printf(" takes more than 6");
    } else {
        printf(" takes %d", (int)route.size() - 1);
    }
    show(" 3D knight moves ", sizes);
    for (size_t i = 0; i < route.size(); i++) show(i == 0 ? ": " : " => ", route[i]);
    printf(".\n");
}

bool read_point(Point& point) {
    return scanf("%d %d %d", &point[0], &point[1], &point[2]) == 3;
}

int main() {
    Point start(3), goal(3), sizes(3);
    while (read_point(start) && read_point(goal) && read_point(sizes)) answer(start, goal, sizes);
    return 0;
}
