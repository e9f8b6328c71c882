// Each function reduces its argument and sums a series in doubles, using only operations that IEEE 754 defines exactly.
// The spare digits make the rounded float right to its last place.
#include "tine/math.h"

static const double pi = 3.14159265358979323846, ln2 = 0.69314718055994530942;

// 1 - x2/(n(n+1)) (1 - x2/((n+2)(n+3)) (...)): with n = 1 the cosine, with n = 2 the sine over x.
static inline double alternating_series(double x2, int n) {
    double sum = 1;
#pragma GCC unroll 8
    for (int k = n + 10; k >= n; k -= 2)
        sum = 1 - sum * x2 * (1.0 / (k * (k + 1)));
    return sum;
}

static float sine_after_quarter_turns(float angle, int quarter_turns) {
    if (!(fabsf(angle) < 1e15f))
        return angle * 0;
    double quarters = floor(angle * (2 / pi) + 0.5);
    // A quarter turn in two parts, the first short enough to multiply without rounding.
    double x = (angle - quarters * 1.57079632673412561417) - quarters * 6.07710050650619224932e-11;
    int quadrant = (int)(((int64_t)quarters + quarter_turns) & 3);
    double value = quadrant & 1 ? alternating_series(x * x, 1) : x * alternating_series(x * x, 2);
    return (float)(quadrant & 2 ? -value : value);
}

float tine_sin(float angle) {
    return sine_after_quarter_turns(angle, 0);
}

float tine_cos(float angle) {
    return sine_after_quarter_turns(angle, 1);
}

// x + sign x^3/3 + x^5/5 + sign x^7/7 ...: with sign -1 the arc tangent, with +1 its hyperbolic twin.
static inline double odd_series(double x, double sign) {
    double sum = 0, x2 = sign * x * x;
#pragma GCC unroll 12
    for (int k = 21; k >= 1; k -= 2)
        sum = sum * x2 + 1.0 / k;
    return sum * x;
}

static double angle_of(double y, double x) {
    double across = fabs(x), up = fabs(y);
    if (across == 0 && up == 0)
        return 0;
    double slope = across < up ? across / up : up / across;
    double angle = slope > 0.4142 ? pi / 4 + odd_series((slope - 1) / (slope + 1), -1) : odd_series(slope, -1);
    if (across < up)
        angle = pi / 2 - angle;
    if (x < 0)
        angle = pi - angle;
    return y < 0 ? -angle : angle;
}

float tine_atan2(float y, float x) {
    return (float)angle_of(y, x);
}

float tine_asin(float x) {
    double sine = tine_clamp(x, -1, 1);
    return (float)angle_of(sine, sqrt(1 - sine * sine));
}

float tine_acos(float x) {
    double cosine = tine_clamp(x, -1, 1);
    return (float)angle_of(sqrt(1 - cosine * cosine), cosine);
}

static float exponential(double x) {
    if (!(x > -110 && x < 89))
        return x < 0 ? 0 : (float)x * INFINITY;
    double doublings = floor(x * (1 / ln2) + 0.5), rest = x - doublings * ln2, sum = 1;
#pragma GCC unroll 12
    for (int k = 10; k >= 1; k--)
        sum = 1 + sum * rest * (1.0 / k);
    return (float)ldexp(sum, (int)doublings);
}

static double logarithm(float x) {
    if (!(x > 0 && x < INFINITY))
        return x == 0 ? -INFINITY : x > 0 ? INFINITY : NAN;
    int exponent = 0;
    double fraction = frexp((double)x, &exponent);
    if (fraction < 0.7071) {
        fraction *= 2;
        exponent--;
    }
    return exponent * ln2 + 2 * odd_series((fraction - 1) / (fraction + 1), 1);
}

float tine_exp(float x) {
    return exponential(x);
}

float tine_ln(float x) {
    return (float)logarithm(x);
}

float tine_pow(float base, float exponent) {
    return exponent == 0 ? 1 : exponential(exponent * logarithm(base));
}
