// Package siblings tells each app of a project what the others declare, so that an object can move
// between apps, two of them can share one, and a delete is judged over all of them.
//
// Each app publishes its resolved input in the project's [Index]. Its [View] then advises its passes.
// An object moves because the app that now declares it takes it, so the order of the apps does not
// matter: until then the one that has it leaves it alone.
package siblings
