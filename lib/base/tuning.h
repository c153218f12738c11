/* Hints for the few loops where all the time goes. None of them changes a result. */
#ifndef CRI_TUNING_H
#define CRI_TUNING_H

#include "base/bits.h"

/* Declares a function that is private to the library, and so needs no prefix. cardrules.c makes it
 * static. It is extern only when one file is compiled alone, as by an editor or a linter. */
#ifndef INTERNAL
#define INTERNAL
#endif

#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
#define FLATTEN __attribute__((flatten)) /* inlines all that a function calls */
#define APART __attribute__((noinline))  /* but not this function */
#define COLD __attribute__((cold, noinline))
#define RARELY(condition) __builtin_expect(!!(condition), 0)
#define USUALLY(condition) __builtin_expect(!!(condition), 1)
#define ASSUME(fact) ((fact) ? (void)0 : __builtin_unreachable())
#else
#define FLATTEN
#define APART
#define COLD
#define RARELY(condition) (condition)
#define USUALLY(condition) (condition)
#define ASSUME(fact) ((void)0)
#endif

/* Stands before a short loop, which GCC would leave rolled at -O2. */
#if defined(__GNUC__) && __GNUC__ >= 8 && !defined(__OPTIMIZE_SIZE__)
#define UNROLLED _Pragma("GCC unroll 8")
#else
#define UNROLLED
#endif

/* The baseline of x86-64 cannot count or select bits in one instruction, so a hot function may be
 * built a second time `WITH_BIT_INSTRUCTIONS`, and chosen at run time. */
#if defined(__GNUC__) && defined(__x86_64__) && defined(__ELF__)
#include <cpuid.h>

#define WITH_BIT_INSTRUCTIONS __attribute__((target("popcnt,bmi,bmi2")))

/* Asks the processor itself, since `__builtin_cpu_supports` needs a variable from libgcc. Asking
 * is very slow in a virtual machine, so keep the answer for many games. */
static inline bool has_bit_instructions(void)
{
    unsigned eax;
    unsigned ebx;
    unsigned ecx;
    unsigned edx;

    return __get_cpuid(1, &eax, &ebx, &ecx, &edx) && (ecx & bit_POPCNT) &&
           __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) && (ebx & bit_BMI) && (ebx & bit_BMI2);
}

WITH_BIT_INSTRUCTIONS static inline int select_bit_by_instruction(uint64_t set, int skipped)
{
    return lowest_bit(__builtin_ia32_pdep_di(BIT(skipped), set));
}
#else
#define select_bit_by_instruction select_bit
#define WITH_BIT_INSTRUCTIONS
#ifdef __wasm__ /* It can always count bits, which is most of the gain. */
#define has_bit_instructions() true
#else
#define has_bit_instructions() false
#endif
#endif

#endif
