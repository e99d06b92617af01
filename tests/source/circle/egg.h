#pragma once

#include "hen.h"
