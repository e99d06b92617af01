#pragma once

#include "egg.h"
