// Package manifest reads files of Kubernetes objects into objects that know
// their file and line. It never talks to a cluster, or to any network, though
// the sops program that it runs for an encrypted file may ask a key service.
//
// A path is a file, a directory, or "-" for standard input. Below a directory,
// every .yaml, .yml and .json file is read, and a directory with a
// kustomization is built and counts as one file. A document means what it means
// to kubectl, but what kubectl would lose in silence, such as the first of two
// equal keys, is an error.
//
// A file that SOPS has encrypted is decrypted, and ${tend.NAME} is filled in from
// the variables of [Options]. An object names the fields that have got a secret
// value in its annotation kubetend.io/sensitive, apart from the data of a Secret.
//
// A document of the kind Chart, in the group kubetend.io, declares a release of a Helm
// chart, and so does a chart that is named as a path. It is checked, and the local files
// that it names are read with it, and not as manifests. Nothing is fetched or rendered here.
//
// The package is written for callers that delete what is no longer declared,
// and so gives these guarantees:
//
//   - A file counts whole or not at all, and its faults do not touch other files.
//   - What could not be read is a [File] with errors, never an absent one.
//   - A [Tree] is a state that the files were seen in twice in a row, so files
//     that move or are swapped during a read do not seem to be gone.
//   - No error quotes a value from a file, as that might be a Secret's.
//   - Ciphertext that cannot be decrypted is an error, and no plaintext is written to disk.
//
// A file, or a kustomization with all its inputs, may be 32 MiB long and nest 256
// levels deep. Its aliases may expand to a million values and 16 MiB of text. One
// document, or one item of a List, may have 600,000 lines and values, and one
// kustomization 10,000 objects. The whole input may be 128 MiB long, and its aliases
// may expand to twice what those of one file may.
package manifest
