#pragma once

/* Without a GPU, GTK emulates one, which takes five times the memory and answers a key twenty times
 * later than drawing with cairo. So this picks cairo there, unless the user has picked a renderer.
 * It sets the environment, so it must come before any thread starts. */
void tf_renderer_choose (void);
