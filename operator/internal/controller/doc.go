// Package controller runs the controllers of an operator.
//
// The [Manager] installs the CRDs and holds the Leases. In each term it has one loop for
// each controller, whose work queue decides when a parent has a pass. A pass calls Sync,
// hands the children to the engine and writes the parent's status.
package controller
