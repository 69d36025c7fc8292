// Package vars fills in ${tend.NAME}, and reads the files that set variables.
//
// A value is put into a scalar of the parsed text and never into the text itself, so it
// keeps what it says and adds no structure. Comments and every other "$" stay as they are,
// and so does the line of everything. No error quotes a value.
package vars
