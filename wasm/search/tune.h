#pragma once
#ifdef TUNE
extern float tuned[64];
extern bool is_tuned[64];
#define T(i, v) (is_tuned[i] ? tuned[i] : (float)(v))
#else
#define T(i, v) ((float)(v))
#endif
