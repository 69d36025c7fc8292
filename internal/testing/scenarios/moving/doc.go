// Package moving tests that a repository of Flux or Argo CD is imported, and its objects taken over, in a real cluster.
package moving
