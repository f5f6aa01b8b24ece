/*
 * Arithmetic in GF(2^8), modulo f =
 *   x^8 + x^4 + x^3 + x + 1
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the atmega128. To write it again, add --out DIR to:
 *   ecckit gen 'x^8+x^4+x^3+x+1' --target avr
 *
 * Constant time: the instructions run, and their cycles, depend on no operand. Power analysis is not covered.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 */

/* The build stops on any chip where this code would be wrong. */
#ifdef __AVR_DEVICE_NAME__
#include <avr/io.h>
#undef RAMPZ
#undef SPL
#undef SPH
#undef SREG
#endif
#if !defined(__AVR__)
#if defined(__MSP430__)
#error "gf_aes: this code is for AVR, and the compiler is for MSP430. Run: ecckit gen 'x^8+x^4+x^3+x+1' --target msp430 --mcu PART --out DIR"
#elif __ARM_ARCH_PROFILE == 'M'
#error "gf_aes: this code is for AVR, and the compiler is for Arm Cortex-M. Run: ecckit gen 'x^8+x^4+x^3+x+1' --target thumb --mcu PART --out DIR"
#else
#error "gf_aes: this code is for AVR, and the compiler is for another architecture. Run: ecckit gen 'x^8+x^4+x^3+x+1' --target c --out DIR"
#endif
#elif !defined(__AVR_HAVE_MUL__)
#error "gf_aes: this code needs an AVR with mul, and avr-gcc. Give -mmcu, or for another core run: ecckit gen 'x^8+x^4+x^3+x+1' --target c --out DIR"
#elif defined(__AVR_XMEGA__)
#error "gf_aes: this code is for a classic ATmega, and the build is for an AVRxt or an XMEGA. Run: ecckit gen 'x^8+x^4+x^3+x+1' --target avr --mcu PART --out DIR"
#elif !defined(__AVR_HAVE_JMP_CALL__)
#error "gf_aes: this code needs jmp and call, which a part with 8 KiB of flash or less lacks. Run: ecckit gen 'x^8+x^4+x^3+x+1' --target avr --mcu PART --out DIR"
#elif defined(RAMSTART) && RAMEND - RAMSTART + 1 < 517 && !defined(GF_AES_MORE_RAM)
#error "gf_aes: its stack and operands take 517 bytes of RAM, and this part has less. With a PART of `ecckit list parts` that has no more RAM than this one, run: ecckit gen 'x^8+x^4+x^3+x+1' --target avr --mcu PART --out DIR"
#else

/*
 * Registers. Arguments arrive in r25:r24, r23:r22 and r21:r20, as avr-gcc passes them. Public functions keep r2-r17
 * and Y, and return with r1 = 0; private routines may change any register. Unless a routine says otherwise, Y points
 * into its stack frame, X and Z at operands and tables, and the other registers hold whichever bytes are needed
 * soonest.
 */

#define RAMPZ 0x3b
#define SPL 0x3d
#define SPH 0x3e
#define SREG 0x3f

/* Tables may lie anywhere in flash. Lines marked FAR set the third address byte, and are comments on smaller parts. */
#ifdef __AVR_HAVE_ELPMX__
#define LPM elpm
#define FAR
#else
#define LPM lpm
#define FAR ;
#endif

/* The targets of computed jumps lie beside the vectors, in the segment that EIND selects. */
#ifdef __AVR_HAVE_EIJMP_EICALL__
#define IJMP eijmp
#define ICALL eicall
#else
#define IJMP ijmp
#define ICALL icall
#endif

/* The size of a return address, for the call frame information that debuggers read. */
#ifdef __AVR_3_BYTE_PC__
#define RETURN_BYTES 3
#else
#define RETURN_BYTES 2
#endif
	.cfi_sections .debug_frame

/*
 * void gf_aes_add(gf_aes_t r, const gf_aes_t a, const gf_aes_t b);
 * r = a + b. r may be a or b.
 * Bounds: r, a and b have a degree under 8.
 * bytewise: unrolled.
 * 18 cycles by static count, 2 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22 and b in r21:r20. It may change r0, r18 and r30-r31.
 */
	.section .text.gf_aes_add,"ax",@progbits
	.balign 2
	.global gf_aes_add
	.type gf_aes_add, @function
gf_aes_add:
	.cfi_startproc
	movw r30, r22
	ldd r0, Z+0
	movw r30, r20
	ldd r18, Z+0
	eor r0, r18
	movw r30, r24
	std Z+0, r0
	ret
	.cfi_endproc
	.size gf_aes_add, . - gf_aes_add

/*
 * void gf_aes_mul(gf_aes_t r, const gf_aes_t a, const gf_aes_t b);
 * r = a * b mod f. r may be a or b.
 * Bounds: r, a and b have a degree under 8.
 * log-table: tables of logarithms and powers.
 * 41 cycles by static count, 2 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22 and b in r21:r20. It may change r18-r20, r22, r26-r27 and
 * r30-r31.
 */
	.section .text.gf_aes_mul,"ax",@progbits
	.balign 2
	.global gf_aes_mul
	.type gf_aes_mul, @function
gf_aes_mul:
	.cfi_startproc
	; the logarithms, and in r20 and r22 a mask for each operand that is not 0
	FAR ldi r31, hh8(gf_aes_logarithms)
	FAR out RAMPZ, r31
	ldi r31, hi8(gf_aes_logarithms)
	movw r26, r22
	ld r30, X
	LPM r18, Z
	neg r30
	sbc r22, r22
	movw r26, r20
	ld r30, X
	LPM r19, Z
	neg r30
	sbc r20, r20
	; the power at their sum
	FAR ldi r31, hh8(gf_aes_powers)
	FAR out RAMPZ, r31
	ldi r31, hi8(gf_aes_powers)
	mov r30, r18
	add r30, r19
	adc r30, r1
	LPM r18, Z
	and r18, r22
	and r18, r20
	movw r26, r24
	st X, r18
	ret
	.cfi_endproc
	.size gf_aes_mul, . - gf_aes_mul

/*
 * Logarithms; that of 0 is a stand-in.
 */
	.section .text.gf_aes_logarithms,"ax",@progbits
	.balign 256
	.type gf_aes_logarithms, @object
gf_aes_logarithms:
	.byte 0x00,0x00,0x19,0x01,0x32,0x02,0x1a,0xc6,0x4b,0xc7,0x1b,0x68,0x33,0xee,0xdf,0x03
	.byte 0x64,0x04,0xe0,0x0e,0x34,0x8d,0x81,0xef,0x4c,0x71,0x08,0xc8,0xf8,0x69,0x1c,0xc1
	.byte 0x7d,0xc2,0x1d,0xb5,0xf9,0xb9,0x27,0x6a,0x4d,0xe4,0xa6,0x72,0x9a,0xc9,0x09,0x78
	.byte 0x65,0x2f,0x8a,0x05,0x21,0x0f,0xe1,0x24,0x12,0xf0,0x82,0x45,0x35,0x93,0xda,0x8e
	.byte 0x96,0x8f,0xdb,0xbd,0x36,0xd0,0xce,0x94,0x13,0x5c,0xd2,0xf1,0x40,0x46,0x83,0x38
	.byte 0x66,0xdd,0xfd,0x30,0xbf,0x06,0x8b,0x62,0xb3,0x25,0xe2,0x98,0x22,0x88,0x91,0x10
	.byte 0x7e,0x6e,0x48,0xc3,0xa3,0xb6,0x1e,0x42,0x3a,0x6b,0x28,0x54,0xfa,0x85,0x3d,0xba
	.byte 0x2b,0x79,0x0a,0x15,0x9b,0x9f,0x5e,0xca,0x4e,0xd4,0xac,0xe5,0xf3,0x73,0xa7,0x57
	.byte 0xaf,0x58,0xa8,0x50,0xf4,0xea,0xd6,0x74,0x4f,0xae,0xe9,0xd5,0xe7,0xe6,0xad,0xe8
	.byte 0x2c,0xd7,0x75,0x7a,0xeb,0x16,0x0b,0xf5,0x59,0xcb,0x5f,0xb0,0x9c,0xa9,0x51,0xa0
	.byte 0x7f,0x0c,0xf6,0x6f,0x17,0xc4,0x49,0xec,0xd8,0x43,0x1f,0x2d,0xa4,0x76,0x7b,0xb7
	.byte 0xcc,0xbb,0x3e,0x5a,0xfb,0x60,0xb1,0x86,0x3b,0x52,0xa1,0x6c,0xaa,0x55,0x29,0x9d
	.byte 0x97,0xb2,0x87,0x90,0x61,0xbe,0xdc,0xfc,0xbc,0x95,0xcf,0xcd,0x37,0x3f,0x5b,0xd1
	.byte 0x53,0x39,0x84,0x3c,0x41,0xa2,0x6d,0x47,0x14,0x2a,0x9e,0x5d,0x56,0xf2,0xd3,0xab
	.byte 0x44,0x11,0x92,0xd9,0x23,0x20,0x2e,0x89,0xb4,0x7c,0xb8,0x26,0x77,0x99,0xe3,0xa5
	.byte 0x67,0x4a,0xed,0xde,0xc5,0x31,0xfe,0x18,0x0d,0x63,0x8c,0x80,0xc0,0xf7,0x70,0x07
	.size gf_aes_logarithms, . - gf_aes_logarithms

/*
 * Powers of the generator.
 */
	.section .text.gf_aes_powers,"ax",@progbits
	.balign 256
	.type gf_aes_powers, @object
gf_aes_powers:
	.byte 0x01,0x03,0x05,0x0f,0x11,0x33,0x55,0xff,0x1a,0x2e,0x72,0x96,0xa1,0xf8,0x13,0x35
	.byte 0x5f,0xe1,0x38,0x48,0xd8,0x73,0x95,0xa4,0xf7,0x02,0x06,0x0a,0x1e,0x22,0x66,0xaa
	.byte 0xe5,0x34,0x5c,0xe4,0x37,0x59,0xeb,0x26,0x6a,0xbe,0xd9,0x70,0x90,0xab,0xe6,0x31
	.byte 0x53,0xf5,0x04,0x0c,0x14,0x3c,0x44,0xcc,0x4f,0xd1,0x68,0xb8,0xd3,0x6e,0xb2,0xcd
	.byte 0x4c,0xd4,0x67,0xa9,0xe0,0x3b,0x4d,0xd7,0x62,0xa6,0xf1,0x08,0x18,0x28,0x78,0x88
	.byte 0x83,0x9e,0xb9,0xd0,0x6b,0xbd,0xdc,0x7f,0x81,0x98,0xb3,0xce,0x49,0xdb,0x76,0x9a
	.byte 0xb5,0xc4,0x57,0xf9,0x10,0x30,0x50,0xf0,0x0b,0x1d,0x27,0x69,0xbb,0xd6,0x61,0xa3
	.byte 0xfe,0x19,0x2b,0x7d,0x87,0x92,0xad,0xec,0x2f,0x71,0x93,0xae,0xe9,0x20,0x60,0xa0
	.byte 0xfb,0x16,0x3a,0x4e,0xd2,0x6d,0xb7,0xc2,0x5d,0xe7,0x32,0x56,0xfa,0x15,0x3f,0x41
	.byte 0xc3,0x5e,0xe2,0x3d,0x47,0xc9,0x40,0xc0,0x5b,0xed,0x2c,0x74,0x9c,0xbf,0xda,0x75
	.byte 0x9f,0xba,0xd5,0x64,0xac,0xef,0x2a,0x7e,0x82,0x9d,0xbc,0xdf,0x7a,0x8e,0x89,0x80
	.byte 0x9b,0xb6,0xc1,0x58,0xe8,0x23,0x65,0xaf,0xea,0x25,0x6f,0xb1,0xc8,0x43,0xc5,0x54
	.byte 0xfc,0x1f,0x21,0x63,0xa5,0xf4,0x07,0x09,0x1b,0x2d,0x77,0x99,0xb0,0xcb,0x46,0xca
	.byte 0x45,0xcf,0x4a,0xde,0x79,0x8b,0x86,0x91,0xa8,0xe3,0x3e,0x42,0xc6,0x51,0xf3,0x0e
	.byte 0x12,0x36,0x5a,0xee,0x29,0x7b,0x8d,0x8c,0x8f,0x8a,0x85,0x94,0xa7,0xf2,0x0d,0x17
	.byte 0x39,0x4b,0xdd,0x7c,0x84,0x97,0xa2,0xfd,0x1c,0x24,0x6c,0xb4,0xc7,0x52,0xf6,0x01
	.size gf_aes_powers, . - gf_aes_powers

/*
 * void gf_aes_sqr(gf_aes_t r, const gf_aes_t a);
 * r = a^2 mod f. r may be a.
 * Bounds: r and a have a degree under 8.
 * log-table: one table.
 * 20 cycles by static count, 2 bytes of stack.
 * Registers: it takes r in r25:r24 and a in r23:r22. It may change r18, r26-r27 and r30-r31.
 */
	.section .text.gf_aes_sqr,"ax",@progbits
	.balign 2
	.global gf_aes_sqr
	.type gf_aes_sqr, @function
gf_aes_sqr:
	.cfi_startproc
	FAR ldi r31, hh8(gf_aes_sqr_table)
	FAR out RAMPZ, r31
	ldi r31, hi8(gf_aes_sqr_table)
	movw r26, r22
	ld r30, X
	LPM r18, Z
	movw r26, r24
	st X, r18
	ret
	.cfi_endproc
	.size gf_aes_sqr, . - gf_aes_sqr

/*
 * sqr of every element.
 */
	.section .text.gf_aes_sqr_table,"ax",@progbits
	.balign 256
	.type gf_aes_sqr_table, @object
gf_aes_sqr_table:
	.byte 0x00,0x01,0x04,0x05,0x10,0x11,0x14,0x15,0x40,0x41,0x44,0x45,0x50,0x51,0x54,0x55
	.byte 0x1b,0x1a,0x1f,0x1e,0x0b,0x0a,0x0f,0x0e,0x5b,0x5a,0x5f,0x5e,0x4b,0x4a,0x4f,0x4e
	.byte 0x6c,0x6d,0x68,0x69,0x7c,0x7d,0x78,0x79,0x2c,0x2d,0x28,0x29,0x3c,0x3d,0x38,0x39
	.byte 0x77,0x76,0x73,0x72,0x67,0x66,0x63,0x62,0x37,0x36,0x33,0x32,0x27,0x26,0x23,0x22
	.byte 0xab,0xaa,0xaf,0xae,0xbb,0xba,0xbf,0xbe,0xeb,0xea,0xef,0xee,0xfb,0xfa,0xff,0xfe
	.byte 0xb0,0xb1,0xb4,0xb5,0xa0,0xa1,0xa4,0xa5,0xf0,0xf1,0xf4,0xf5,0xe0,0xe1,0xe4,0xe5
	.byte 0xc7,0xc6,0xc3,0xc2,0xd7,0xd6,0xd3,0xd2,0x87,0x86,0x83,0x82,0x97,0x96,0x93,0x92
	.byte 0xdc,0xdd,0xd8,0xd9,0xcc,0xcd,0xc8,0xc9,0x9c,0x9d,0x98,0x99,0x8c,0x8d,0x88,0x89
	.byte 0x9a,0x9b,0x9e,0x9f,0x8a,0x8b,0x8e,0x8f,0xda,0xdb,0xde,0xdf,0xca,0xcb,0xce,0xcf
	.byte 0x81,0x80,0x85,0x84,0x91,0x90,0x95,0x94,0xc1,0xc0,0xc5,0xc4,0xd1,0xd0,0xd5,0xd4
	.byte 0xf6,0xf7,0xf2,0xf3,0xe6,0xe7,0xe2,0xe3,0xb6,0xb7,0xb2,0xb3,0xa6,0xa7,0xa2,0xa3
	.byte 0xed,0xec,0xe9,0xe8,0xfd,0xfc,0xf9,0xf8,0xad,0xac,0xa9,0xa8,0xbd,0xbc,0xb9,0xb8
	.byte 0x31,0x30,0x35,0x34,0x21,0x20,0x25,0x24,0x71,0x70,0x75,0x74,0x61,0x60,0x65,0x64
	.byte 0x2a,0x2b,0x2e,0x2f,0x3a,0x3b,0x3e,0x3f,0x6a,0x6b,0x6e,0x6f,0x7a,0x7b,0x7e,0x7f
	.byte 0x5d,0x5c,0x59,0x58,0x4d,0x4c,0x49,0x48,0x1d,0x1c,0x19,0x18,0x0d,0x0c,0x09,0x08
	.byte 0x46,0x47,0x42,0x43,0x56,0x57,0x52,0x53,0x06,0x07,0x02,0x03,0x16,0x17,0x12,0x13
	.size gf_aes_sqr_table, . - gf_aes_sqr_table

/*
 * void gf_aes_inv(gf_aes_t r, const gf_aes_t a);
 * r = 1 / a mod f, and 0 gives 0. r may be a.
 * Bounds: r and a have a degree under 8.
 * log-table: one table.
 * 20 cycles by static count, 2 bytes of stack.
 * Registers: it takes r in r25:r24 and a in r23:r22. It may change r18, r26-r27 and r30-r31.
 */
	.section .text.gf_aes_inv,"ax",@progbits
	.balign 2
	.global gf_aes_inv
	.type gf_aes_inv, @function
gf_aes_inv:
	.cfi_startproc
	FAR ldi r31, hh8(gf_aes_inv_table)
	FAR out RAMPZ, r31
	ldi r31, hi8(gf_aes_inv_table)
	movw r26, r22
	ld r30, X
	LPM r18, Z
	movw r26, r24
	st X, r18
	ret
	.cfi_endproc
	.size gf_aes_inv, . - gf_aes_inv

/*
 * inv of every element.
 */
	.section .text.gf_aes_inv_table,"ax",@progbits
	.balign 256
	.type gf_aes_inv_table, @object
gf_aes_inv_table:
	.byte 0x00,0x01,0x8d,0xf6,0xcb,0x52,0x7b,0xd1,0xe8,0x4f,0x29,0xc0,0xb0,0xe1,0xe5,0xc7
	.byte 0x74,0xb4,0xaa,0x4b,0x99,0x2b,0x60,0x5f,0x58,0x3f,0xfd,0xcc,0xff,0x40,0xee,0xb2
	.byte 0x3a,0x6e,0x5a,0xf1,0x55,0x4d,0xa8,0xc9,0xc1,0x0a,0x98,0x15,0x30,0x44,0xa2,0xc2
	.byte 0x2c,0x45,0x92,0x6c,0xf3,0x39,0x66,0x42,0xf2,0x35,0x20,0x6f,0x77,0xbb,0x59,0x19
	.byte 0x1d,0xfe,0x37,0x67,0x2d,0x31,0xf5,0x69,0xa7,0x64,0xab,0x13,0x54,0x25,0xe9,0x09
	.byte 0xed,0x5c,0x05,0xca,0x4c,0x24,0x87,0xbf,0x18,0x3e,0x22,0xf0,0x51,0xec,0x61,0x17
	.byte 0x16,0x5e,0xaf,0xd3,0x49,0xa6,0x36,0x43,0xf4,0x47,0x91,0xdf,0x33,0x93,0x21,0x3b
	.byte 0x79,0xb7,0x97,0x85,0x10,0xb5,0xba,0x3c,0xb6,0x70,0xd0,0x06,0xa1,0xfa,0x81,0x82
	.byte 0x83,0x7e,0x7f,0x80,0x96,0x73,0xbe,0x56,0x9b,0x9e,0x95,0xd9,0xf7,0x02,0xb9,0xa4
	.byte 0xde,0x6a,0x32,0x6d,0xd8,0x8a,0x84,0x72,0x2a,0x14,0x9f,0x88,0xf9,0xdc,0x89,0x9a
	.byte 0xfb,0x7c,0x2e,0xc3,0x8f,0xb8,0x65,0x48,0x26,0xc8,0x12,0x4a,0xce,0xe7,0xd2,0x62
	.byte 0x0c,0xe0,0x1f,0xef,0x11,0x75,0x78,0x71,0xa5,0x8e,0x76,0x3d,0xbd,0xbc,0x86,0x57
	.byte 0x0b,0x28,0x2f,0xa3,0xda,0xd4,0xe4,0x0f,0xa9,0x27,0x53,0x04,0x1b,0xfc,0xac,0xe6
	.byte 0x7a,0x07,0xae,0x63,0xc5,0xdb,0xe2,0xea,0x94,0x8b,0xc4,0xd5,0x9d,0xf8,0x90,0x6b
	.byte 0xb1,0x0d,0xd6,0xeb,0xc6,0x0e,0xcf,0xad,0x08,0x4e,0xd7,0xe3,0x5d,0x50,0x1e,0xb3
	.byte 0x5b,0x23,0x38,0x34,0x68,0x46,0x03,0x8c,0xdd,0x9c,0x7d,0xa0,0xcd,0x1a,0x41,0x1c
	.size gf_aes_inv_table, . - gf_aes_inv_table

/*
 * void gf_aes_mul_wide(gf_aes_wide_t r, const gf_aes_t a, const gf_aes_t b);
 * r = a * b, not reduced. r must not overlap an input.
 * Bounds: r has twice an element's words; a and b have a degree under 8.
 * shift-add: 8-bit unrolled masked combs.
 * 91 cycles by static count, 2 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22 and b in r21:r20. It may change r0, r18-r23, r26 and r30-r31.
 */
	.section .text.gf_aes_mul_wide,"ax",@progbits
	.balign 2
	.global gf_aes_mul_wide
	.type gf_aes_mul_wide, @function
gf_aes_mul_wide:
	.cfi_startproc
	; a[0..0] * b[0..0]
	movw r30, r22
	ldd r0, Z+0
	movw r30, r20
	ldd r18, Z+0
	lsr r18
	sbc r19, r19
	mov r20, r0
	and r20, r19
	clr r19
	lsl r0
	rol r19
	lsr r18
	sbc r21, r21
	mov r22, r0
	mov r23, r19
	and r22, r21
	and r23, r21
	eor r20, r22
	lsl r0
	rol r19
	lsr r18
	sbc r21, r21
	mov r22, r0
	mov r26, r19
	and r22, r21
	and r26, r21
	eor r20, r22
	eor r23, r26
	lsl r0
	rol r19
	lsr r18
	sbc r21, r21
	mov r22, r0
	mov r26, r19
	and r22, r21
	and r26, r21
	eor r20, r22
	eor r23, r26
	lsl r0
	rol r19
	lsr r18
	sbc r21, r21
	mov r22, r0
	mov r26, r19
	and r22, r21
	and r26, r21
	eor r20, r22
	eor r23, r26
	lsl r0
	rol r19
	lsr r18
	sbc r21, r21
	mov r22, r0
	mov r26, r19
	and r22, r21
	and r26, r21
	eor r20, r22
	eor r23, r26
	lsl r0
	rol r19
	lsr r18
	sbc r21, r21
	mov r22, r0
	mov r26, r19
	and r22, r21
	and r26, r21
	eor r20, r22
	eor r23, r26
	lsl r0
	rol r19
	lsr r18
	sbc r21, r21
	and r0, r21
	and r19, r21
	eor r20, r0
	eor r23, r19
	; store the product
	movw r30, r24
	std Z+0, r20
	std Z+1, r23
	ret
	.cfi_endproc
	.size gf_aes_mul_wide, . - gf_aes_mul_wide

/*
 * void gf_aes_add_wide(gf_aes_wide_t r, const gf_aes_wide_t a, const gf_aes_wide_t b);
 * r = a + b, not reduced. r may be a or b.
 * Bounds: r, a and b have twice an element's words.
 * bytewise: unrolled.
 * 25 cycles by static count, 2 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22 and b in r21:r20. It may change r0, r18-r19 and r30-r31.
 */
	.section .text.gf_aes_add_wide,"ax",@progbits
	.balign 2
	.global gf_aes_add_wide
	.type gf_aes_add_wide, @function
gf_aes_add_wide:
	.cfi_startproc
	movw r30, r22
	ldd r0, Z+0
	ldd r18, Z+1
	movw r30, r20
	ldd r19, Z+0
	eor r0, r19
	ldd r19, Z+1
	eor r18, r19
	movw r30, r24
	std Z+0, r0
	std Z+1, r18
	ret
	.cfi_endproc
	.size gf_aes_add_wide, . - gf_aes_add_wide

/*
 * void gf_aes_reduce(gf_aes_t r, const gf_aes_wide_t a);
 * r = a mod f, for any bits in a. r may be a.
 * Bounds: a has twice an element's words; r has a degree under 8.
 * table-reduce: tables of remainders, 8 bits at a time.
 * 36 cycles by static count, 2 bytes of stack.
 * Registers: it takes r in r25:r24 and a in r23:r22. It may change r0, r18-r19, r26-r27 and r30-r31.
 */
	.section .text.gf_aes_reduce,"ax",@progbits
	.balign 2
	.global gf_aes_reduce
	.type gf_aes_reduce, @function
gf_aes_reduce:
	.cfi_startproc
	movw r26, r22
	; reduce: tables of remainders, 8 bits at a time
	adiw r26, 1
	ld r18, X
	mov r31, r18
	ldi r30, 1
	mul r30, r31
	ldi r30, lo8(gf_aes_remainders)
	ldi r31, hi8(gf_aes_remainders)
	add r0, r30
	adc r1, r31
	FAR ldi r30, hh8(gf_aes_remainders)
	FAR ldi r31, 0
	FAR adc r30, r31
	FAR out RAMPZ, r30
	movw r30, r0
	LPM r18, Z+
	ld r19, -X
	eor r19, r18
	; store the result
	movw r30, r24
	std Z+0, r19
	clr r1
	ret
	.cfi_endproc
	.size gf_aes_reduce, . - gf_aes_reduce

/*
 * 256 rows of 1 bytes: what 8 bits above the field's degree reduce to.
 */
	.section .text.gf_aes_remainders,"ax",@progbits
	.balign 2
	.type gf_aes_remainders, @object
gf_aes_remainders:
	.byte 0x00,0x1b,0x36,0x2d,0x6c,0x77,0x5a,0x41,0xd8,0xc3,0xee,0xf5,0xb4,0xaf,0x82,0x99
	.byte 0xab,0xb0,0x9d,0x86,0xc7,0xdc,0xf1,0xea,0x73,0x68,0x45,0x5e,0x1f,0x04,0x29,0x32
	.byte 0x4d,0x56,0x7b,0x60,0x21,0x3a,0x17,0x0c,0x95,0x8e,0xa3,0xb8,0xf9,0xe2,0xcf,0xd4
	.byte 0xe6,0xfd,0xd0,0xcb,0x8a,0x91,0xbc,0xa7,0x3e,0x25,0x08,0x13,0x52,0x49,0x64,0x7f
	.byte 0x9a,0x81,0xac,0xb7,0xf6,0xed,0xc0,0xdb,0x42,0x59,0x74,0x6f,0x2e,0x35,0x18,0x03
	.byte 0x31,0x2a,0x07,0x1c,0x5d,0x46,0x6b,0x70,0xe9,0xf2,0xdf,0xc4,0x85,0x9e,0xb3,0xa8
	.byte 0xd7,0xcc,0xe1,0xfa,0xbb,0xa0,0x8d,0x96,0x0f,0x14,0x39,0x22,0x63,0x78,0x55,0x4e
	.byte 0x7c,0x67,0x4a,0x51,0x10,0x0b,0x26,0x3d,0xa4,0xbf,0x92,0x89,0xc8,0xd3,0xfe,0xe5
	.byte 0x2f,0x34,0x19,0x02,0x43,0x58,0x75,0x6e,0xf7,0xec,0xc1,0xda,0x9b,0x80,0xad,0xb6
	.byte 0x84,0x9f,0xb2,0xa9,0xe8,0xf3,0xde,0xc5,0x5c,0x47,0x6a,0x71,0x30,0x2b,0x06,0x1d
	.byte 0x62,0x79,0x54,0x4f,0x0e,0x15,0x38,0x23,0xba,0xa1,0x8c,0x97,0xd6,0xcd,0xe0,0xfb
	.byte 0xc9,0xd2,0xff,0xe4,0xa5,0xbe,0x93,0x88,0x11,0x0a,0x27,0x3c,0x7d,0x66,0x4b,0x50
	.byte 0xb5,0xae,0x83,0x98,0xd9,0xc2,0xef,0xf4,0x6d,0x76,0x5b,0x40,0x01,0x1a,0x37,0x2c
	.byte 0x1e,0x05,0x28,0x33,0x72,0x69,0x44,0x5f,0xc6,0xdd,0xf0,0xeb,0xaa,0xb1,0x9c,0x87
	.byte 0xf8,0xe3,0xce,0xd5,0x94,0x8f,0xa2,0xb9,0x20,0x3b,0x16,0x0d,0x4c,0x57,0x7a,0x61
	.byte 0x53,0x48,0x65,0x7e,0x3f,0x24,0x09,0x12,0x8b,0x90,0xbd,0xa6,0xe7,0xfc,0xd1,0xca
	.size gf_aes_remainders, . - gf_aes_remainders

/*
 * void gf_aes_prepare(gf_aes_prepared_t p, const gf_aes_t b);
 * p = b, in the form that mul_prepared takes. p must not overlap an input.
 * Bounds: p has the form that prepare gives; b has a degree under 8.
 * bytewise: mul, on a copy of the operand.
 * 17 cycles by static count, 2 bytes of stack.
 * Registers: it takes p in r25:r24 and b in r23:r22. It may change r0, r18, r26-r27 and r30-r31.
 */
	.section .text.gf_aes_prepare,"ax",@progbits
	.balign 2
	.global gf_aes_prepare
	.type gf_aes_prepare, @function
gf_aes_prepare:
	.cfi_startproc
	movw r26, r24
	movw r30, r22
	ldi r18, 1
.Lprepare.copy:
	ld r0, Z+
	st X+, r0
	dec r18
	brne .Lprepare.copy
	ret
	.cfi_endproc
	.size gf_aes_prepare, . - gf_aes_prepare

/*
 * void gf_aes_mul_prepared(gf_aes_t r, const gf_aes_t a, const gf_aes_prepared_t p);
 * r = a * b mod f, where p was prepared from b. r may be a.
 * Bounds: p has the form that prepare gives; r and a have a degree under 8.
 * bytewise: mul, on a copy of the operand.
 * 44 cycles by static count, 2 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22 and p in r21:r20. It may change r18-r20, r22, r26-r27 and
 * r30-r31.
 */
	.section .text.gf_aes_mul_prepared,"ax",@progbits
	.balign 2
	.global gf_aes_mul_prepared
	.type gf_aes_mul_prepared, @function
gf_aes_mul_prepared:
	.cfi_startproc
	jmp gf_aes_mul
	.cfi_endproc
	.size gf_aes_mul_prepared, . - gf_aes_mul_prepared

/*
 * void gf_aes_to_bytes(uint8_t s[GF_AES_BYTES], const gf_aes_t a);
 * s = a, most significant byte first. s may be a.
 * Bounds: s has 1 bytes; a has a degree under 8.
 * bytewise: a loop.
 * 39 cycles by static count, 4 bytes of stack.
 * Registers: it takes s in r25:r24 and a in r23:r22. It may change r18-r22, r24-r27 and r30-r31.
 */
	.section .text.gf_aes_to_bytes,"ax",@progbits
	.balign 2
	.global gf_aes_to_bytes
	.type gf_aes_to_bytes, @function
gf_aes_to_bytes:
	.cfi_startproc
	movw r20, r22
	subi r20, 255
	sbci r21, 255
	movw r18, r24
	subi r18, 255
	sbci r19, 255
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 28, -(RETURN_BYTES + 0)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 29, -(RETURN_BYTES + 1)
	movw r26, r22
	movw r28, r20
	ldi r22, 1
.Lto_bytes.swap:
	ld r20, X+
	ld r21, -Y
	movw r30, r24
	st Z+, r21
	movw r24, r30
	movw r30, r18
	st -Z, r20
	movw r18, r30
	dec r22
	brne .Lto_bytes.swap
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 28
	ret
	.cfi_endproc
	.size gf_aes_to_bytes, . - gf_aes_to_bytes

/*
 * int gf_aes_from_bytes(gf_aes_t r, const uint8_t s[GF_AES_BYTES]);
 * r = s and returns 0; if s is not reduced, r = 0 and returns 1. r may be s.
 * Bounds: s has 1 bytes; r has a degree under 8.
 * bytewise: a loop.
 * 41 cycles by static count, 4 bytes of stack.
 * Registers: it takes r in r25:r24 and s in r23:r22. It may change r18-r22, r24-r27 and r30-r31.
 */
	.section .text.gf_aes_from_bytes,"ax",@progbits
	.balign 2
	.global gf_aes_from_bytes
	.type gf_aes_from_bytes, @function
gf_aes_from_bytes:
	.cfi_startproc
	movw r20, r22
	subi r20, 255
	sbci r21, 255
	movw r18, r24
	subi r18, 255
	sbci r19, 255
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 28, -(RETURN_BYTES + 0)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 29, -(RETURN_BYTES + 1)
	movw r26, r22
	movw r28, r20
	ldi r22, 1
.Lfrom_bytes.swap:
	ld r20, X+
	ld r21, -Y
	movw r30, r24
	st Z+, r21
	movw r24, r30
	movw r30, r18
	st -Z, r20
	movw r18, r30
	dec r22
	brne .Lfrom_bytes.swap
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 28
	ldi r24, 0
	ldi r25, 0
	ret
	.cfi_endproc
	.size gf_aes_from_bytes, . - gf_aes_from_bytes

/*
 * int gf_aes_equal(const gf_aes_t a, const gf_aes_t b);
 * returns 1 if a = b, else 0.
 * Bounds: a and b have a degree under 8.
 * bytewise: a loop.
 * 24 cycles by static count, 2 bytes of stack.
 * Registers: it takes a in r25:r24 and b in r23:r22. It may change r18-r21, r24-r27 and r30-r31.
 */
	.section .text.gf_aes_equal,"ax",@progbits
	.balign 2
	.global gf_aes_equal
	.type gf_aes_equal, @function
gf_aes_equal:
	.cfi_startproc
	movw r26, r24
	movw r30, r22
	clr r19
	ldi r18, 1
.Lequal.compare:
	ld r20, X+
	ld r21, Z+
	eor r20, r21
	or r19, r20
	dec r18
	brne .Lequal.compare
	ldi r24, 0
	ldi r25, 0
	subi r19, 1
	rol r24
	ret
	.cfi_endproc
	.size gf_aes_equal, . - gf_aes_equal

/*
 * void gf_aes_select(gf_aes_t r, const gf_aes_t a, const gf_aes_t b, int pick);
 * r = a if pick is 0, else b. r may be a or b.
 * Bounds: pick has any value; r, a and b have a degree under 8.
 * loops: a few words in each round.
 * 23 cycles by static count, 2 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22, b in r21:r20 and pick in r19:r18. Then X walks over each
 * number in turn, and r1 is 0. It may change r18-r20 and r26-r27.
 */
	.section .text.gf_aes_select,"ax",@progbits
	.balign 2
	.global gf_aes_select
	.type gf_aes_select, @function
gf_aes_select:
	.cfi_startproc
	or r18, r19
	cp r1, r18
	sbc r18, r18
	; r = a + ((a + b) & mask), without carries
	movw r26, r22
	ld r19, X
	movw r26, r20
	ld r20, X
	eor r20, r19
	and r20, r18
	eor r20, r19
	movw r26, r24
	st X, r20
	ret
	.cfi_endproc
	.size gf_aes_select, . - gf_aes_select

/*
 * void gf_aes_scale(uint8_t *r, const uint8_t *a, uint8_t c, size_t len);
 * r[i] = c * a[i], for each i under len, ignoring the factors' bits beyond an element. r may be a.
 * Bounds: r and a have any length, with an element in the lowest 8 bits of each byte; c has an element in its
 * lowest 8 bits.
 * tables: a lookup for each nibble, in a page of the stack.
 * 14529 cycles for 1024 bytes by static count, 517 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22, c in r21:r20 and len in r19:r18. Then X walks over a and Y
 * over r, Z is an entry, and r24 counts the rounds. It may change r0, r20-r27 and r30-r31.
 */
	.section .text.gf_aes_scale,"ax",@progbits
	.balign 2
	.global gf_aes_scale
	.type gf_aes_scale, @function
gf_aes_scale:
	.cfi_startproc
	; enter
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 28, -(RETURN_BYTES + 0)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 29, -(RETURN_BYTES + 1)
	in r26, SPL
	in r29, SPH
	subi r29, 2
	ldi r28, 255
	in r0, SREG
	cli
	out SPH, r29
	.cfi_escape 0x0f, 0x1a, 0x92, 0x1d, 0x00, 0x08, 0xff, 0x1a, 0x38, 0x24, 0x92, 0x1c, 0x00, 0x08, 0xff, 0x1a, 0x22, 0x92, 0x1a, 0x00, 0x08, 0xff, 0x1a, 0x22, 0x0a, (RETURN_BYTES + 259) & 255, (RETURN_BYTES + 259) >> 8, 0x22
	out SREG, r0
	out SPL, r28
	.cfi_escape 0x0f, 0x0e, 0x92, 0x20, 0x00, 0x92, 0x1a, 0x00, 0x08, 0xff, 0x1a, 0x22, 0x0a, (RETURN_BYTES + 259) & 255, (RETURN_BYTES + 259) >> 8, 0x22
	push r26
	; the multiples of c
	.cfi_escape 0x0f, 0x0d, 0x92, 0x20, 0x00, 0x92, 0x20, 0x01, 0x94, 0x01, 0x22, 0x0a, (RETURN_BYTES + 260) & 255, (RETURN_BYTES + 260) >> 8, 0x22
	movw r30, r28
	adiw r30, 1
	std Z+0, r1
	mov r21, r20
	std Z+1, r21
	mov r0, r20
	lsl r20
	sbc r21, r21
	andi r21, 0x1b
	eor r20, r21
	mov r21, r20
	std Z+2, r21
	eor r21, r0
	std Z+3, r21
	mov r26, r20
	lsl r20
	sbc r21, r21
	andi r21, 0x1b
	eor r20, r21
	mov r21, r20
	std Z+4, r21
	eor r21, r0
	std Z+5, r21
	eor r21, r26
	std Z+7, r21
	eor r21, r0
	std Z+6, r21
	mov r27, r20
	lsl r20
	sbc r21, r21
	andi r21, 0x1b
	eor r20, r21
	mov r21, r20
	std Z+8, r21
	eor r21, r0
	std Z+9, r21
	eor r21, r26
	std Z+11, r21
	eor r21, r0
	std Z+10, r21
	eor r21, r27
	std Z+14, r21
	eor r21, r0
	std Z+15, r21
	eor r21, r26
	std Z+13, r21
	eor r21, r0
	std Z+12, r21
	lsl r20
	sbc r21, r21
	andi r21, 0x1b
	eor r20, r21
	mov r21, r20
	ldi r30, 16
	std Z+0, r21
	mov r0, r20
	lsl r20
	sbc r21, r21
	andi r21, 0x1b
	eor r20, r21
	mov r21, r20
	ldi r30, 32
	std Z+0, r21
	eor r21, r0
	ldi r30, 48
	std Z+0, r21
	mov r26, r20
	lsl r20
	sbc r21, r21
	andi r21, 0x1b
	eor r20, r21
	mov r21, r20
	ldi r30, 64
	std Z+0, r21
	eor r21, r0
	ldi r30, 80
	std Z+0, r21
	eor r21, r26
	ldi r30, 112
	std Z+0, r21
	eor r21, r0
	ldi r30, 96
	std Z+0, r21
	mov r27, r20
	lsl r20
	sbc r21, r21
	andi r21, 0x1b
	eor r20, r21
	mov r21, r20
	ldi r30, 128
	std Z+0, r21
	eor r21, r0
	ldi r30, 144
	std Z+0, r21
	eor r21, r26
	ldi r30, 176
	std Z+0, r21
	eor r21, r0
	ldi r30, 160
	std Z+0, r21
	eor r21, r27
	ldi r30, 224
	std Z+0, r21
	eor r21, r0
	ldi r30, 240
	std Z+0, r21
	eor r21, r26
	ldi r30, 208
	std Z+0, r21
	eor r21, r0
	ldi r30, 192
	std Z+0, r21
	; an odd length starts with the second byte of a round
	movw r26, r22
	movw r28, r24
	movw r22, r30
	movw r24, r18
	lsr r25
	ror r24
	brcs .Lscale.last
	rjmp .Lscale.more
.Lscale.round:
	ld r20, X+
	mov r30, r20
	andi r30, 0xf0
	ld r21, Z
	eor r30, r20
	ld r0, Z
	eor r0, r21
	st Y+, r0
.Lscale.last:
	ld r20, X+
	mov r30, r20
	andi r30, 0xf0
	ld r21, Z
	eor r30, r20
	ld r0, Z
	eor r0, r21
	st Y+, r0
.Lscale.more:
	sbiw r24, 1
	brcc .Lscale.round
	in r28, SPL
	in r29, SPH
	; leave
	pop r26
	.cfi_escape 0x0f, 0x0e, 0x92, 0x20, 0x00, 0x92, 0x1a, 0x00, 0x08, 0xff, 0x1a, 0x22, 0x0a, (RETURN_BYTES + 259) & 255, (RETURN_BYTES + 259) >> 8, 0x22
	subi r29, 254
	in r0, SREG
	cli
	out SPH, r29
	.cfi_escape 0x0f, 0x13, 0x92, 0x1d, 0x00, 0x08, 0xff, 0x1a, 0x38, 0x24, 0x92, 0x1a, 0x00, 0x08, 0xff, 0x1a, 0x22, 0x0a, (RETURN_BYTES + 2) & 255, (RETURN_BYTES + 2) >> 8, 0x22
	out SREG, r0
	out SPL, r26
	.cfi_def_cfa 32, RETURN_BYTES + 2
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 28
	ret
	.cfi_endproc
	.size gf_aes_scale, . - gf_aes_scale

/*
 * void gf_aes_scale_add(uint8_t *r, const uint8_t *a, uint8_t c, size_t len);
 * r[i] = r[i] + c * a[i], for each i under len, ignoring the factors' bits beyond an element. r may be a.
 * Bounds: r and a have any length, with an element in the lowest 8 bits of each byte; c has an element in its
 * lowest 8 bits.
 * tables: a lookup for each nibble, in a page of the stack.
 * 17601 cycles for 1024 bytes by static count, 517 bytes of stack.
 * Registers: it takes r in r25:r24, a in r23:r22, c in r21:r20 and len in r19:r18. Then X walks over a and Y
 * over r, Z is an entry, and r24 counts the rounds. It may change r0, r20-r27 and r30-r31.
 */
	.section .text.gf_aes_scale_add,"ax",@progbits
	.balign 2
	.global gf_aes_scale_add
	.type gf_aes_scale_add, @function
gf_aes_scale_add:
	.cfi_startproc
	; enter
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 28, -(RETURN_BYTES + 0)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 29, -(RETURN_BYTES + 1)
	in r26, SPL
	in r29, SPH
	subi r29, 2
	ldi r28, 255
	in r0, SREG
	cli
	out SPH, r29
	.cfi_escape 0x0f, 0x1a, 0x92, 0x1d, 0x00, 0x08, 0xff, 0x1a, 0x38, 0x24, 0x92, 0x1c, 0x00, 0x08, 0xff, 0x1a, 0x22, 0x92, 0x1a, 0x00, 0x08, 0xff, 0x1a, 0x22, 0x0a, (RETURN_BYTES + 259) & 255, (RETURN_BYTES + 259) >> 8, 0x22
	out SREG, r0
	out SPL, r28
	.cfi_escape 0x0f, 0x0e, 0x92, 0x20, 0x00, 0x92, 0x1a, 0x00, 0x08, 0xff, 0x1a, 0x22, 0x0a, (RETURN_BYTES + 259) & 255, (RETURN_BYTES + 259) >> 8, 0x22
	push r26
	; the multiples of c
	.cfi_escape 0x0f, 0x0d, 0x92, 0x20, 0x00, 0x92, 0x20, 0x01, 0x94, 0x01, 0x22, 0x0a, (RETURN_BYTES + 260) & 255, (RETURN_BYTES + 260) >> 8, 0x22
	movw r30, r28
	adiw r30, 1
	std Z+0, r1
	mov r21, r20
	std Z+1, r21
	mov r0, r20
	lsl r20
	sbc r21, r21
	andi r21, 0x1b
	eor r20, r21
	mov r21, r20
	std Z+2, r21
	eor r21, r0
	std Z+3, r21
	mov r26, r20
	lsl r20
	sbc r21, r21
	andi r21, 0x1b
	eor r20, r21
	mov r21, r20
	std Z+4, r21
	eor r21, r0
	std Z+5, r21
	eor r21, r26
	std Z+7, r21
	eor r21, r0
	std Z+6, r21
	mov r27, r20
	lsl r20
	sbc r21, r21
	andi r21, 0x1b
	eor r20, r21
	mov r21, r20
	std Z+8, r21
	eor r21, r0
	std Z+9, r21
	eor r21, r26
	std Z+11, r21
	eor r21, r0
	std Z+10, r21
	eor r21, r27
	std Z+14, r21
	eor r21, r0
	std Z+15, r21
	eor r21, r26
	std Z+13, r21
	eor r21, r0
	std Z+12, r21
	lsl r20
	sbc r21, r21
	andi r21, 0x1b
	eor r20, r21
	mov r21, r20
	ldi r30, 16
	std Z+0, r21
	mov r0, r20
	lsl r20
	sbc r21, r21
	andi r21, 0x1b
	eor r20, r21
	mov r21, r20
	ldi r30, 32
	std Z+0, r21
	eor r21, r0
	ldi r30, 48
	std Z+0, r21
	mov r26, r20
	lsl r20
	sbc r21, r21
	andi r21, 0x1b
	eor r20, r21
	mov r21, r20
	ldi r30, 64
	std Z+0, r21
	eor r21, r0
	ldi r30, 80
	std Z+0, r21
	eor r21, r26
	ldi r30, 112
	std Z+0, r21
	eor r21, r0
	ldi r30, 96
	std Z+0, r21
	mov r27, r20
	lsl r20
	sbc r21, r21
	andi r21, 0x1b
	eor r20, r21
	mov r21, r20
	ldi r30, 128
	std Z+0, r21
	eor r21, r0
	ldi r30, 144
	std Z+0, r21
	eor r21, r26
	ldi r30, 176
	std Z+0, r21
	eor r21, r0
	ldi r30, 160
	std Z+0, r21
	eor r21, r27
	ldi r30, 224
	std Z+0, r21
	eor r21, r0
	ldi r30, 240
	std Z+0, r21
	eor r21, r26
	ldi r30, 208
	std Z+0, r21
	eor r21, r0
	ldi r30, 192
	std Z+0, r21
	; an odd length starts with the second byte of a round
	movw r26, r22
	movw r28, r24
	movw r22, r30
	movw r24, r18
	lsr r25
	ror r24
	brcs .Lscale_add.last
	rjmp .Lscale_add.more
.Lscale_add.round:
	ld r20, X+
	mov r30, r20
	andi r30, 0xf0
	ld r21, Z
	eor r30, r20
	ld r0, Z
	eor r0, r21
	ld r21, Y
	eor r0, r21
	st Y+, r0
.Lscale_add.last:
	ld r20, X+
	mov r30, r20
	andi r30, 0xf0
	ld r21, Z
	eor r30, r20
	ld r0, Z
	eor r0, r21
	ld r21, Y
	eor r0, r21
	st Y+, r0
.Lscale_add.more:
	sbiw r24, 1
	brcc .Lscale_add.round
	in r28, SPL
	in r29, SPH
	; leave
	pop r26
	.cfi_escape 0x0f, 0x0e, 0x92, 0x20, 0x00, 0x92, 0x1a, 0x00, 0x08, 0xff, 0x1a, 0x22, 0x0a, (RETURN_BYTES + 259) & 255, (RETURN_BYTES + 259) >> 8, 0x22
	subi r29, 254
	in r0, SREG
	cli
	out SPH, r29
	.cfi_escape 0x0f, 0x13, 0x92, 0x1d, 0x00, 0x08, 0xff, 0x1a, 0x38, 0x24, 0x92, 0x1a, 0x00, 0x08, 0xff, 0x1a, 0x22, 0x0a, (RETURN_BYTES + 2) & 255, (RETURN_BYTES + 2) >> 8, 0x22
	out SREG, r0
	out SPL, r26
	.cfi_def_cfa 32, RETURN_BYTES + 2
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 28
	ret
	.cfi_endproc
	.size gf_aes_scale_add, . - gf_aes_scale_add

/*
 * The link fails if the program's globals leave less RAM than a linked function needs for its stack, its operands, a
 * small caller and an interrupt. Define GF_AES_OWN_STACK where the stack is not above the globals, as with an
 * RTOS or with external RAM, or where the operands are among the globals and you have counted the stack yourself.
 */
#if defined(RAMSTART) && RAMEND - RAMSTART < 8192 && !defined(GF_AES_OWN_STACK)
	.section .noinit,"aw",@nobits
	.balign 2
.Lglobals_end:

	.section .gf_aes_add_needs_66_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF_AES_OWN_STACK,"",@progbits
.Lgf_aes_add_check:
	.reloc gf_aes_add, R_AVR_NONE, .Lgf_aes_add_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 66 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf_aes_mul_needs_66_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF_AES_OWN_STACK,"",@progbits
.Lgf_aes_mul_check:
	.reloc gf_aes_mul, R_AVR_NONE, .Lgf_aes_mul_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 66 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf_aes_sqr_needs_65_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF_AES_OWN_STACK,"",@progbits
.Lgf_aes_sqr_check:
	.reloc gf_aes_sqr, R_AVR_NONE, .Lgf_aes_sqr_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 66 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf_aes_inv_needs_65_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF_AES_OWN_STACK,"",@progbits
.Lgf_aes_inv_check:
	.reloc gf_aes_inv, R_AVR_NONE, .Lgf_aes_inv_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 66 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf_aes_mul_wide_needs_67_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF_AES_OWN_STACK,"",@progbits
.Lgf_aes_mul_wide_check:
	.reloc gf_aes_mul_wide, R_AVR_NONE, .Lgf_aes_mul_wide_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 68 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf_aes_add_wide_needs_67_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF_AES_OWN_STACK,"",@progbits
.Lgf_aes_add_wide_check:
	.reloc gf_aes_add_wide, R_AVR_NONE, .Lgf_aes_add_wide_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 68 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf_aes_reduce_needs_66_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF_AES_OWN_STACK,"",@progbits
.Lgf_aes_reduce_check:
	.reloc gf_aes_reduce, R_AVR_NONE, .Lgf_aes_reduce_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 66 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf_aes_prepare_needs_65_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF_AES_OWN_STACK,"",@progbits
.Lgf_aes_prepare_check:
	.reloc gf_aes_prepare, R_AVR_NONE, .Lgf_aes_prepare_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 66 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf_aes_mul_prepared_needs_66_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF_AES_OWN_STACK,"",@progbits
.Lgf_aes_mul_prepared_check:
	.reloc gf_aes_mul_prepared, R_AVR_NONE, .Lgf_aes_mul_prepared_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 66 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf_aes_to_bytes_needs_67_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF_AES_OWN_STACK,"",@progbits
.Lgf_aes_to_bytes_check:
	.reloc gf_aes_to_bytes, R_AVR_NONE, .Lgf_aes_to_bytes_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 68 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf_aes_from_bytes_needs_67_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF_AES_OWN_STACK,"",@progbits
.Lgf_aes_from_bytes_check:
	.reloc gf_aes_from_bytes, R_AVR_NONE, .Lgf_aes_from_bytes_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 68 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf_aes_equal_needs_65_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF_AES_OWN_STACK,"",@progbits
.Lgf_aes_equal_check:
	.reloc gf_aes_equal, R_AVR_NONE, .Lgf_aes_equal_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 66 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf_aes_select_needs_66_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF_AES_OWN_STACK,"",@progbits
.Lgf_aes_select_check:
	.reloc gf_aes_select, R_AVR_NONE, .Lgf_aes_select_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 66 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf_aes_scale_needs_578_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF_AES_OWN_STACK,"",@progbits
.Lgf_aes_scale_check:
	.reloc gf_aes_scale, R_AVR_NONE, .Lgf_aes_scale_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 578 - (0x800000 + RAMEND + 1) + 4096
	.word 0

	.section .gf_aes_scale_add_needs_578_bytes_of_stack_and_the_globals_leave_less.run_ecckit_gen_with_a_lower_max_stack_or_see_GF_AES_OWN_STACK,"",@progbits
.Lgf_aes_scale_add_check:
	.reloc gf_aes_scale_add, R_AVR_NONE, .Lgf_aes_scale_add_check
	.reloc ., R_AVR_13_PCREL, .Lglobals_end + 578 - (0x800000 + RAMEND + 1) + 4096
	.word 0
#endif

#endif
