// Package project applies the apps of a project to one cluster, once, or shows what that would do.
//
// Each app is an ordinary set, and all of them go in parallel, as far as their order allows. The
// packages below this one read the project, keep its record, and run it for good.
package project
