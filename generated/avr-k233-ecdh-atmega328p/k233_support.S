/*
 * The elliptic curve K-233: y^2 + xy = x^3 + ax^2 + b over GF(2^233).
 * NIST has deprecated binary curves (SP 800-186): use them where a protocol or its peers demand it.
 *
 * SPDX-License-Identifier: MIT-0
 * Written by ecckit 0.2.0 for the atmega328p. To write it again, add --out DIR to:
 *   ecckit gen K-233 --target avr --mcu atmega328p --max-flash 24000 --max-stack 1280 --only keygen,public_key,ecdh
 *
 * Constant time: the instructions run depend on no secret, but for whether it is refused and how many nonces RFC 6979
 * passes over. A compiler can undo that: `ecckit verify` checks it with its own. Power analysis is not covered.
 * Every function is re-entrant, uses no static RAM, and may be interrupted between any two instructions.
 * Build with -Os: the deepest function then takes 1156 bytes of stack at most, and otherwise up to 1236.
 */

/* The build stops on any chip where this code would be wrong. */
#if !defined(__AVR__)
#if defined(__MSP430__)
#error "k233: this code is for AVR, and the compiler is for MSP430. Run: ecckit gen K-233 --target msp430 --mcu PART --only keygen,public_key,ecdh --out DIR"
#elif __ARM_ARCH_PROFILE == 'M'
#error "k233: this code is for AVR, and the compiler is for Arm Cortex-M. Run: ecckit gen K-233 --target thumb --mcu PART --only keygen,public_key,ecdh --out DIR"
#else
#error "k233: this code is for AVR, and the compiler is for another architecture. Run: ecckit gen K-233 --target c --only keygen,public_key,ecdh --out DIR"
#endif
#elif !defined(__AVR_HAVE_MUL__)
#error "k233: this code needs an AVR with mul, and avr-gcc. Give -mmcu, or for another core run: ecckit gen K-233 --target c --only keygen,public_key,ecdh --out DIR"
#elif defined(__AVR_XMEGA__)
#error "k233: this code is for a classic ATmega, and the build is for an AVRxt or an XMEGA. Run: ecckit gen K-233 --target avr --mcu PART --only keygen,public_key,ecdh --out DIR"
#elif !defined(__AVR_HAVE_JMP_CALL__)
#error "k233: this code needs jmp and call, which a part with 8 KiB of flash or less lacks. Run: ecckit gen K-233 --target avr --mcu PART --only keygen,public_key,ecdh --out DIR"
#else

/* The point formulas of k233.c, and what C can't do, or does only slowly. None of it is for other callers. */

/* The size of a return address, for the call frame information that debuggers read. */
#ifdef __AVR_3_BYTE_PC__
#define RETURN_BYTES 3
#else
#define RETURN_BYTES 2
#endif
	.cfi_sections .debug_frame

#define RAMPZ 0x3b
#define SPL 0x3d
#define SPH 0x3e
#define SREG 0x3f

/* Lines marked FAR deal with the third byte of an address in flash, and are comments on smaller parts. */
#ifdef __AVR_HAVE_ELPMX__
#define LPM elpm
#define FAR
#else
#define LPM lpm
#define FAR ;
#endif

/* Copies r18 bytes, at least one, from flash at r22:r21:r20 to RAM at r25:r24. */
	.section .text.k233_support_fetch,"ax",@progbits
	.balign 2
	.global k233_support_fetch
	.type k233_support_fetch, @function
k233_support_fetch:
	.cfi_startproc
	movw r26, r24
	movw r30, r20
	FAR out RAMPZ, r22
1:	LPM r0, Z+
	st X+, r0
	dec r18
	brne 1b
	ret
	.cfi_endproc
	.size k233_support_fetch, . - k233_support_fetch

/* Adds (X[i] ^ r16) * r18 to Z[i], for r20 bytes and at least one. r24 carries, and starts as r18 & r16. */
	.section .text.k233_support_mac,"ax",@progbits
	.balign 2
	.global k233_support_mac
	.type k233_support_mac, @function
k233_support_mac:
	.cfi_startproc
	movw r30, r24
	movw r26, r22
	mov r24, r18
	and r24, r16
	clr r25
1:	ld r19, X+
	eor r19, r16
	mul r19, r18
	ld r19, Z
	add r19, r24
	adc r1, r25
	add r19, r0
	adc r1, r25
	st Z+, r19
	mov r24, r1
	dec r20
	brne 1b
	clr r1
	ret
	.cfi_endproc
	.size k233_support_mac, . - k233_support_mac

/* Zeroes r25:r24 bytes of stack, a multiple of 4, and the registers that a callee may leave anything in. */
	.section .text.k233_support_wipe,"ax",@progbits
	.balign 2
	.global k233_support_wipe
	.type k233_support_wipe, @function
k233_support_wipe:
	.cfi_startproc
	in r26, SPL
	in r27, SPH
	.cfi_def_cfa_register 26
1:	push r1
	push r1
	push r1
	push r1
	sbiw r24, 4
	brne 1b
	in r0, SREG
	cli
	out SPH, r27
	out SREG, r0
	out SPL, r26
	movw r18, r24
	movw r20, r24
	movw r22, r24
	movw r30, r24
	ret
	.cfi_endproc
	.size k233_support_wipe, . - k233_support_wipe

/*
 * void flip_y(const fe x, fe y): y += x^2, which turns y into s, or back.
 * Bounds: each element is one that the field's functions accept. What is written overlaps no other operand.
 * Registers: r17:r16 = x, r15:r14 = y. The temporaries start at Y + 1.
 */
	.section .text.k233_support_flip_y,"ax",@progbits
	.balign 2
	.global k233_support_flip_y
	.type k233_support_flip_y, @function
k233_support_flip_y:
	.cfi_startproc
	push r16
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 16, -(RETURN_BYTES + 0)
	push r17
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 17, -(RETURN_BYTES + 1)
	push r14
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_offset 14, -(RETURN_BYTES + 2)
	push r15
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_offset 15, -(RETURN_BYTES + 3)
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_offset 28, -(RETURN_BYTES + 4)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 6
	.cfi_offset 29, -(RETURN_BYTES + 5)
	in r28, SPL
	in r29, SPH
	sbiw r28, 30
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 36
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 36
	movw r16, r24
	movw r14, r22
	/* t0 = x^2 */
	movw r24, r28
	adiw r24, 1
	movw r22, r16
	call k233_fe_sqr
	/* y = y + t0 */
	movw r24, r14
	movw r22, r14
	movw r20, r28
	subi r20, 255
	sbci r21, 255
	call k233_fe_add
	adiw r28, 30
	in r0, SREG
	cli
	out SPH, r29
	.cfi_endproc
	.cfi_startproc
	.cfi_def_cfa 28, RETURN_BYTES + 6
	.cfi_offset 14, -(RETURN_BYTES + 2)
	.cfi_offset 15, -(RETURN_BYTES + 3)
	.cfi_offset 16, -(RETURN_BYTES + 0)
	.cfi_offset 17, -(RETURN_BYTES + 1)
	.cfi_offset 28, -(RETURN_BYTES + 4)
	.cfi_offset 29, -(RETURN_BYTES + 5)
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 6
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_same_value 28
	pop r15
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_same_value 15
	pop r14
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_same_value 14
	pop r17
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 17
	pop r16
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 16
	ret
	.cfi_endproc
	.size k233_support_flip_y, . - k233_support_flip_y

/*
 * void rescale(point *p, fe factor): p = (X * factor : Y * factor^2 : Z * factor), which is the same point. The
 * factor is lost.
 * Bounds: each element is one that the field's functions accept. What is written overlaps no other operand.
 * Registers: r17:r16 = p, r15:r14 = factor. The temporaries start at Y + 1.
 */
	.section .text.k233_support_rescale,"ax",@progbits
	.balign 2
	.global k233_support_rescale
	.type k233_support_rescale, @function
k233_support_rescale:
	.cfi_startproc
	push r16
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 16, -(RETURN_BYTES + 0)
	push r17
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 17, -(RETURN_BYTES + 1)
	push r14
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_offset 14, -(RETURN_BYTES + 2)
	push r15
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_offset 15, -(RETURN_BYTES + 3)
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_offset 28, -(RETURN_BYTES + 4)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 6
	.cfi_offset 29, -(RETURN_BYTES + 5)
	in r28, SPL
	in r29, SPH
	sbiw r28, 30
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 36
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 36
	movw r16, r24
	movw r14, r22
	/* p->x = p->x * factor */
	movw r24, r16
	movw r22, r16
	movw r20, r14
	call k233_fe_mul
	/* t0 = factor^2 */
	movw r24, r28
	adiw r24, 1
	movw r22, r14
	call k233_fe_sqr
	/* p->y = p->y * t0 */
	movw r24, r16
	adiw r24, 30
	movw r22, r16
	subi r22, 226
	sbci r23, 255
	movw r20, r28
	subi r20, 255
	sbci r21, 255
	call k233_fe_mul
	/* p->z = p->z * factor */
	movw r24, r16
	adiw r24, 60
	movw r22, r16
	subi r22, 196
	sbci r23, 255
	movw r20, r14
	call k233_fe_mul
	adiw r28, 30
	in r0, SREG
	cli
	out SPH, r29
	.cfi_endproc
	.cfi_startproc
	.cfi_def_cfa 28, RETURN_BYTES + 6
	.cfi_offset 14, -(RETURN_BYTES + 2)
	.cfi_offset 15, -(RETURN_BYTES + 3)
	.cfi_offset 16, -(RETURN_BYTES + 0)
	.cfi_offset 17, -(RETURN_BYTES + 1)
	.cfi_offset 28, -(RETURN_BYTES + 4)
	.cfi_offset 29, -(RETURN_BYTES + 5)
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 6
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_same_value 28
	pop r15
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_same_value 15
	pop r14
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_same_value 14
	pop r17
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 17
	pop r16
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 16
	ret
	.cfi_endproc
	.size k233_support_rescale, . - k233_support_rescale

/*
 * void scale(fe x, fe y, fe inverse): (x, y) = (x / z, y / z^2), given 1 / z, which is lost.
 * Bounds: each element is one that the field's functions accept. What is written overlaps no other operand.
 * Registers: r17:r16 = x, r15:r14 = y, r13:r12 = inverse.
 */
	.section .text.k233_support_scale,"ax",@progbits
	.balign 2
	.global k233_support_scale
	.type k233_support_scale, @function
k233_support_scale:
	.cfi_startproc
	push r16
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 16, -(RETURN_BYTES + 0)
	push r17
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 17, -(RETURN_BYTES + 1)
	push r14
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_offset 14, -(RETURN_BYTES + 2)
	push r15
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_offset 15, -(RETURN_BYTES + 3)
	push r12
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_offset 12, -(RETURN_BYTES + 4)
	push r13
	.cfi_def_cfa 32, RETURN_BYTES + 6
	.cfi_offset 13, -(RETURN_BYTES + 5)
	movw r16, r24
	movw r14, r22
	movw r12, r20
	/* x = x * inverse */
	movw r24, r16
	movw r22, r16
	movw r20, r12
	call k233_fe_mul
	/* inverse = inverse^2 */
	movw r24, r12
	movw r22, r12
	call k233_fe_sqr
	/* y = y * inverse */
	movw r24, r14
	movw r22, r14
	movw r20, r12
	call k233_fe_mul
	pop r13
	.cfi_endproc
	.cfi_startproc
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_offset 12, -(RETURN_BYTES + 4)
	.cfi_offset 14, -(RETURN_BYTES + 2)
	.cfi_offset 15, -(RETURN_BYTES + 3)
	.cfi_offset 16, -(RETURN_BYTES + 0)
	.cfi_offset 17, -(RETURN_BYTES + 1)
	pop r12
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_same_value 12
	pop r15
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_same_value 15
	pop r14
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_same_value 14
	pop r17
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 17
	pop r16
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 16
	ret
	.cfi_endproc
	.size k233_support_scale, . - k233_support_scale

/*
 * void frobenius(point *p): p = tau * p, which squares each coordinate.
 * Bounds: each element is one that the field's functions accept. What is written overlaps no other operand.
 * Registers: r17:r16 = p.
 */
	.section .text.k233_support_frobenius,"ax",@progbits
	.balign 2
	.global k233_support_frobenius
	.type k233_support_frobenius, @function
k233_support_frobenius:
	.cfi_startproc
	push r16
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 16, -(RETURN_BYTES + 0)
	push r17
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 17, -(RETURN_BYTES + 1)
	movw r16, r24
	/* p->x = p->x^2 */
	movw r24, r16
	movw r22, r16
	call k233_fe_sqr
	/* p->y = p->y^2 */
	movw r24, r16
	adiw r24, 30
	movw r22, r16
	subi r22, 226
	sbci r23, 255
	call k233_fe_sqr
	/* p->z = p->z^2 */
	movw r24, r16
	adiw r24, 60
	movw r22, r16
	subi r22, 196
	sbci r23, 255
	call k233_fe_sqr
	pop r17
	.cfi_endproc
	.cfi_startproc
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 16, -(RETURN_BYTES + 0)
	pop r16
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 16
	ret
	.cfi_endproc
	.size k233_support_frobenius, . - k233_support_frobenius

/*
 * void add_affine(point *r, const fe x, const fe s, const fe u): r += (x, s), given u = s + x.
 * Bounds: each element is one that the field's functions accept. What is written overlaps no other operand.
 * Registers: r17:r16 = r, r15:r14 = x, r13:r12 = s, r11:r10 = u. The temporaries start at Y + 1.
 */
	.section .text.k233_support_add_affine,"ax",@progbits
	.balign 2
	.global k233_support_add_affine
	.type k233_support_add_affine, @function
k233_support_add_affine:
	.cfi_startproc
	push r16
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 16, -(RETURN_BYTES + 0)
	push r17
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 17, -(RETURN_BYTES + 1)
	push r14
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_offset 14, -(RETURN_BYTES + 2)
	push r15
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_offset 15, -(RETURN_BYTES + 3)
	push r12
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_offset 12, -(RETURN_BYTES + 4)
	push r13
	.cfi_def_cfa 32, RETURN_BYTES + 6
	.cfi_offset 13, -(RETURN_BYTES + 5)
	push r10
	.cfi_def_cfa 32, RETURN_BYTES + 7
	.cfi_offset 10, -(RETURN_BYTES + 6)
	push r11
	.cfi_def_cfa 32, RETURN_BYTES + 8
	.cfi_offset 11, -(RETURN_BYTES + 7)
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 9
	.cfi_offset 28, -(RETURN_BYTES + 8)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 10
	.cfi_offset 29, -(RETURN_BYTES + 9)
	in r28, SPL
	in r29, SPH
	sbiw r28, 30
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 40
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 40
	movw r16, r24
	movw r14, r22
	movw r12, r20
	movw r10, r18
	/* t0 = r->z^2 */
	movw r24, r28
	adiw r24, 1
	movw r22, r16
	subi r22, 196
	sbci r23, 255
	call k233_fe_sqr
	/* r->z = r->z * r->x */
	movw r24, r16
	adiw r24, 60
	movw r22, r16
	subi r22, 196
	sbci r23, 255
	movw r20, r16
	call k233_fe_mul
	/* r->x = x * r->x */
	movw r24, r16
	movw r22, r14
	movw r20, r16
	call k233_fe_mul
	/* r->x = r->x^2 */
	movw r24, r16
	movw r22, r16
	call k233_fe_sqr
	/* r->x = r->x + t0 */
	movw r24, r16
	movw r22, r16
	movw r20, r28
	subi r20, 255
	sbci r21, 255
	call k233_fe_add
	/* r->z = r->y + r->z */
	movw r24, r16
	adiw r24, 60
	movw r22, r16
	subi r22, 226
	sbci r23, 255
	movw r20, r16
	subi r20, 196
	sbci r21, 255
	call k233_fe_add
	/* r->z = u * r->z */
	movw r24, r16
	adiw r24, 60
	movw r22, r10
	movw r20, r16
	subi r20, 196
	sbci r21, 255
	call k233_fe_mul
	/* r->y = s * r->y */
	movw r24, r16
	adiw r24, 30
	movw r22, r12
	movw r20, r16
	subi r20, 226
	sbci r21, 255
	call k233_fe_mul
	/* r->z = r->y + r->z */
	movw r24, r16
	adiw r24, 60
	movw r22, r16
	subi r22, 226
	sbci r23, 255
	movw r20, r16
	subi r20, 196
	sbci r21, 255
	call k233_fe_add
	/* r->y = r->y * r->x */
	movw r24, r16
	adiw r24, 30
	movw r22, r16
	subi r22, 226
	sbci r23, 255
	movw r20, r16
	call k233_fe_mul
	/* t0 = r->z * t0 */
	movw r24, r28
	adiw r24, 1
	movw r22, r16
	subi r22, 196
	sbci r23, 255
	movw r20, r28
	subi r20, 255
	sbci r21, 255
	call k233_fe_mul
	/* r->y = t0 + r->y */
	movw r24, r16
	adiw r24, 30
	movw r22, r28
	subi r22, 255
	sbci r23, 255
	movw r20, r16
	subi r20, 226
	sbci r21, 255
	call k233_fe_add
	adiw r28, 30
	in r0, SREG
	cli
	out SPH, r29
	.cfi_endproc
	.cfi_startproc
	.cfi_def_cfa 28, RETURN_BYTES + 10
	.cfi_offset 10, -(RETURN_BYTES + 6)
	.cfi_offset 11, -(RETURN_BYTES + 7)
	.cfi_offset 12, -(RETURN_BYTES + 4)
	.cfi_offset 13, -(RETURN_BYTES + 5)
	.cfi_offset 14, -(RETURN_BYTES + 2)
	.cfi_offset 15, -(RETURN_BYTES + 3)
	.cfi_offset 16, -(RETURN_BYTES + 0)
	.cfi_offset 17, -(RETURN_BYTES + 1)
	.cfi_offset 28, -(RETURN_BYTES + 8)
	.cfi_offset 29, -(RETURN_BYTES + 9)
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 10
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 9
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 8
	.cfi_same_value 28
	pop r11
	.cfi_def_cfa 32, RETURN_BYTES + 7
	.cfi_same_value 11
	pop r10
	.cfi_def_cfa 32, RETURN_BYTES + 6
	.cfi_same_value 10
	pop r13
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_same_value 13
	pop r12
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_same_value 12
	pop r15
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_same_value 15
	pop r14
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_same_value 14
	pop r17
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 17
	pop r16
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 16
	ret
	.cfi_endproc
	.size k233_support_add_affine, . - k233_support_add_affine

/*
 * void add_projective(point *r, const point *q, const fe t): r += q, given t = q->x * q->z.
 * Bounds: each element is one that the field's functions accept. What is written overlaps no other operand.
 * Registers: r17:r16 = r, r15:r14 = q, r13:r12 = t. The temporaries start at Y + 1.
 */
	.section .text.k233_support_add_projective,"ax",@progbits
	.balign 2
	.global k233_support_add_projective
	.type k233_support_add_projective, @function
k233_support_add_projective:
	.cfi_startproc
	push r16
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 16, -(RETURN_BYTES + 0)
	push r17
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 17, -(RETURN_BYTES + 1)
	push r14
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_offset 14, -(RETURN_BYTES + 2)
	push r15
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_offset 15, -(RETURN_BYTES + 3)
	push r12
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_offset 12, -(RETURN_BYTES + 4)
	push r13
	.cfi_def_cfa 32, RETURN_BYTES + 6
	.cfi_offset 13, -(RETURN_BYTES + 5)
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 7
	.cfi_offset 28, -(RETURN_BYTES + 6)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 8
	.cfi_offset 29, -(RETURN_BYTES + 7)
	in r28, SPL
	in r29, SPH
	sbiw r28, 60
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 68
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 68
	movw r16, r24
	movw r14, r22
	movw r12, r20
	/* t0 = t + q->y */
	movw r24, r28
	adiw r24, 1
	movw r22, r12
	movw r20, r14
	subi r20, 226
	sbci r21, 255
	call k233_fe_add
	/* t1 = r->z * q->z */
	movw r24, r28
	adiw r24, 31
	movw r22, r16
	subi r22, 196
	sbci r23, 255
	movw r20, r14
	subi r20, 196
	sbci r21, 255
	call k233_fe_mul
	/* t1 = t1^2 */
	movw r24, r28
	adiw r24, 31
	movw r22, r28
	subi r22, 225
	sbci r23, 255
	call k233_fe_sqr
	/* r->z = r->z * r->x */
	movw r24, r16
	adiw r24, 60
	movw r22, r16
	subi r22, 196
	sbci r23, 255
	movw r20, r16
	call k233_fe_mul
	/* r->x = r->x * q->x */
	movw r24, r16
	movw r22, r16
	movw r20, r14
	call k233_fe_mul
	/* r->x = r->x^2 */
	movw r24, r16
	movw r22, r16
	call k233_fe_sqr
	/* r->x = r->x + t1 */
	movw r24, r16
	movw r22, r16
	movw r20, r28
	subi r20, 225
	sbci r21, 255
	call k233_fe_add
	/* r->z = r->y + r->z */
	movw r24, r16
	adiw r24, 60
	movw r22, r16
	subi r22, 226
	sbci r23, 255
	movw r20, r16
	subi r20, 196
	sbci r21, 255
	call k233_fe_add
	/* r->z = r->z * t0 */
	movw r24, r16
	adiw r24, 60
	movw r22, r16
	subi r22, 196
	sbci r23, 255
	movw r20, r28
	subi r20, 255
	sbci r21, 255
	call k233_fe_mul
	/* r->y = r->y * q->y */
	movw r24, r16
	adiw r24, 30
	movw r22, r16
	subi r22, 226
	sbci r23, 255
	movw r20, r14
	subi r20, 226
	sbci r21, 255
	call k233_fe_mul
	/* r->z = r->z + r->y */
	movw r24, r16
	adiw r24, 60
	movw r22, r16
	subi r22, 196
	sbci r23, 255
	movw r20, r16
	subi r20, 226
	sbci r21, 255
	call k233_fe_add
	/* r->y = r->x * r->y */
	movw r24, r16
	adiw r24, 30
	movw r22, r16
	movw r20, r16
	subi r20, 226
	sbci r21, 255
	call k233_fe_mul
	/* t1 = t1 * r->z */
	movw r24, r28
	adiw r24, 31
	movw r22, r28
	subi r22, 225
	sbci r23, 255
	movw r20, r16
	subi r20, 196
	sbci r21, 255
	call k233_fe_mul
	/* r->y = t1 + r->y */
	movw r24, r16
	adiw r24, 30
	movw r22, r28
	subi r22, 225
	sbci r23, 255
	movw r20, r16
	subi r20, 226
	sbci r21, 255
	call k233_fe_add
	adiw r28, 60
	in r0, SREG
	cli
	out SPH, r29
	.cfi_endproc
	.cfi_startproc
	.cfi_def_cfa 28, RETURN_BYTES + 8
	.cfi_offset 12, -(RETURN_BYTES + 4)
	.cfi_offset 13, -(RETURN_BYTES + 5)
	.cfi_offset 14, -(RETURN_BYTES + 2)
	.cfi_offset 15, -(RETURN_BYTES + 3)
	.cfi_offset 16, -(RETURN_BYTES + 0)
	.cfi_offset 17, -(RETURN_BYTES + 1)
	.cfi_offset 28, -(RETURN_BYTES + 6)
	.cfi_offset 29, -(RETURN_BYTES + 7)
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 8
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 7
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 6
	.cfi_same_value 28
	pop r13
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_same_value 13
	pop r12
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_same_value 12
	pop r15
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_same_value 15
	pop r14
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_same_value 14
	pop r17
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 17
	pop r16
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 16
	ret
	.cfi_endproc
	.size k233_support_add_projective, . - k233_support_add_projective

/*
 * void equation(fe r, const affine *p): r = y^2 + x*y + x^3 + a*x^2 + b, which is 0 for a point of the curve.
 * Bounds: each element is one that the field's functions accept. What is written overlaps no other operand.
 * Registers: r17:r16 = r, r15:r14 = p. The temporaries start at Y + 1.
 */
	.section .text.k233_support_equation,"ax",@progbits
	.balign 2
	.global k233_support_equation
	.type k233_support_equation, @function
k233_support_equation:
	.cfi_startproc
	push r16
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 16, -(RETURN_BYTES + 0)
	push r17
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 17, -(RETURN_BYTES + 1)
	push r14
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_offset 14, -(RETURN_BYTES + 2)
	push r15
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_offset 15, -(RETURN_BYTES + 3)
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_offset 28, -(RETURN_BYTES + 4)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 6
	.cfi_offset 29, -(RETURN_BYTES + 5)
	in r28, SPL
	in r29, SPH
	sbiw r28, 30
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 36
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 36
	movw r16, r24
	movw r14, r22
	/* r = p->y + p->x */
	movw r24, r16
	movw r22, r14
	subi r22, 226
	sbci r23, 255
	movw r20, r14
	call k233_fe_add
	/* r = p->y * r */
	movw r24, r16
	movw r22, r14
	subi r22, 226
	sbci r23, 255
	movw r20, r16
	call k233_fe_mul
	/* t0 = p->x^2 */
	movw r24, r28
	adiw r24, 1
	movw r22, r14
	call k233_fe_sqr
	/* t0 = p->x * t0 */
	movw r24, r28
	adiw r24, 1
	movw r22, r14
	movw r20, r28
	subi r20, 255
	sbci r21, 255
	call k233_fe_mul
	/* t0 = t0 + r */
	movw r24, r28
	adiw r24, 1
	movw r22, r28
	subi r22, 255
	sbci r23, 255
	movw r20, r16
	call k233_fe_add
	/* r = t0 */
	movw r24, r16
	movw r22, r28
	subi r22, 255
	sbci r23, 255
	call k233_support_fe_copy
	/* r += 1 */
	movw r24, r16
	call k233_support_add_one
	adiw r28, 30
	in r0, SREG
	cli
	out SPH, r29
	.cfi_endproc
	.cfi_startproc
	.cfi_def_cfa 28, RETURN_BYTES + 6
	.cfi_offset 14, -(RETURN_BYTES + 2)
	.cfi_offset 15, -(RETURN_BYTES + 3)
	.cfi_offset 16, -(RETURN_BYTES + 0)
	.cfi_offset 17, -(RETURN_BYTES + 1)
	.cfi_offset 28, -(RETURN_BYTES + 4)
	.cfi_offset 29, -(RETURN_BYTES + 5)
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 6
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_same_value 28
	pop r15
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_same_value 15
	pop r14
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_same_value 14
	pop r17
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 17
	pop r16
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 16
	ret
	.cfi_endproc
	.size k233_support_equation, . - k233_support_equation

/*
 * void slope_equation(fe r, const fe x, fe inverse): r = (y/x)^2 + y/x, as the curve's equation gives it from 1/x,
 * which is lost.
 * Bounds: each element is one that the field's functions accept. What is written overlaps no other operand.
 * Registers: r17:r16 = r, r15:r14 = x, r13:r12 = inverse.
 */
	.section .text.k233_support_slope_equation,"ax",@progbits
	.balign 2
	.global k233_support_slope_equation
	.type k233_support_slope_equation, @function
k233_support_slope_equation:
	.cfi_startproc
	push r16
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 16, -(RETURN_BYTES + 0)
	push r17
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 17, -(RETURN_BYTES + 1)
	push r14
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_offset 14, -(RETURN_BYTES + 2)
	push r15
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_offset 15, -(RETURN_BYTES + 3)
	push r12
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_offset 12, -(RETURN_BYTES + 4)
	push r13
	.cfi_def_cfa 32, RETURN_BYTES + 6
	.cfi_offset 13, -(RETURN_BYTES + 5)
	movw r16, r24
	movw r14, r22
	movw r12, r20
	/* inverse = inverse^2 */
	movw r24, r12
	movw r22, r12
	call k233_fe_sqr
	/* r = x + inverse */
	movw r24, r16
	movw r22, r14
	movw r20, r12
	call k233_fe_add
	pop r13
	.cfi_endproc
	.cfi_startproc
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_offset 12, -(RETURN_BYTES + 4)
	.cfi_offset 14, -(RETURN_BYTES + 2)
	.cfi_offset 15, -(RETURN_BYTES + 3)
	.cfi_offset 16, -(RETURN_BYTES + 0)
	.cfi_offset 17, -(RETURN_BYTES + 1)
	pop r12
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_same_value 12
	pop r15
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_same_value 15
	pop r14
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_same_value 14
	pop r17
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 17
	pop r16
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 16
	ret
	.cfi_endproc
	.size k233_support_slope_equation, . - k233_support_slope_equation

/*
 * void conjugate(point *p, const fe t): p = (mu - tau) * p, given t = p->x * p->z.
 * Bounds: each element is one that the field's functions accept. What is written overlaps no other operand.
 * Registers: r17:r16 = p, r15:r14 = t. The temporaries start at Y + 1.
 */
	.section .text.k233_support_conjugate,"ax",@progbits
	.balign 2
	.global k233_support_conjugate
	.type k233_support_conjugate, @function
k233_support_conjugate:
	.cfi_startproc
	push r16
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_offset 16, -(RETURN_BYTES + 0)
	push r17
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_offset 17, -(RETURN_BYTES + 1)
	push r14
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_offset 14, -(RETURN_BYTES + 2)
	push r15
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_offset 15, -(RETURN_BYTES + 3)
	push r28
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_offset 28, -(RETURN_BYTES + 4)
	push r29
	.cfi_def_cfa 32, RETURN_BYTES + 6
	.cfi_offset 29, -(RETURN_BYTES + 5)
	in r28, SPL
	in r29, SPH
	sbiw r28, 30
	in r0, SREG
	cli
	out SPH, r29
	.cfi_def_cfa 28, RETURN_BYTES + 36
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 36
	movw r16, r24
	movw r14, r22
	/* p->x = p->x^2 */
	movw r24, r16
	movw r22, r16
	call k233_fe_sqr
	/* p->z = p->z^2 */
	movw r24, r16
	adiw r24, 60
	movw r22, r16
	subi r22, 196
	sbci r23, 255
	call k233_fe_sqr
	/* t0 = p->y + p->z */
	movw r24, r28
	adiw r24, 1
	movw r22, r16
	subi r22, 226
	sbci r23, 255
	movw r20, r16
	subi r20, 196
	sbci r21, 255
	call k233_fe_add
	/* p->y = p->y + p->x */
	movw r24, r16
	adiw r24, 30
	movw r22, r16
	subi r22, 226
	sbci r23, 255
	movw r20, r16
	call k233_fe_add
	/* p->y = t + p->y */
	movw r24, r16
	adiw r24, 30
	movw r22, r14
	movw r20, r16
	subi r20, 226
	sbci r21, 255
	call k233_fe_add
	/* p->y = p->y * t0 */
	movw r24, r16
	adiw r24, 30
	movw r22, r16
	subi r22, 226
	sbci r23, 255
	movw r20, r28
	subi r20, 255
	sbci r21, 255
	call k233_fe_mul
	/* p->x = p->z + p->x */
	movw r24, r16
	movw r22, r16
	subi r22, 196
	sbci r23, 255
	movw r20, r16
	call k233_fe_add
	/* p->z = t + p->x */
	movw r24, r16
	adiw r24, 60
	movw r22, r14
	movw r20, r16
	call k233_fe_add
	/* p->z = p->z^2 */
	movw r24, r16
	adiw r24, 60
	movw r22, r16
	subi r22, 196
	sbci r23, 255
	call k233_fe_sqr
	/* p->y = p->z + p->y */
	movw r24, r16
	adiw r24, 30
	movw r22, r16
	subi r22, 196
	sbci r23, 255
	movw r20, r16
	subi r20, 226
	sbci r21, 255
	call k233_fe_add
	/* p->z = t */
	movw r24, r16
	adiw r24, 60
	movw r22, r14
	call k233_support_fe_copy
	adiw r28, 30
	in r0, SREG
	cli
	out SPH, r29
	.cfi_endproc
	.cfi_startproc
	.cfi_def_cfa 28, RETURN_BYTES + 6
	.cfi_offset 14, -(RETURN_BYTES + 2)
	.cfi_offset 15, -(RETURN_BYTES + 3)
	.cfi_offset 16, -(RETURN_BYTES + 0)
	.cfi_offset 17, -(RETURN_BYTES + 1)
	.cfi_offset 28, -(RETURN_BYTES + 4)
	.cfi_offset 29, -(RETURN_BYTES + 5)
	out SREG, r0
	out SPL, r28
	.cfi_def_cfa 32, RETURN_BYTES + 6
	pop r29
	.cfi_def_cfa 32, RETURN_BYTES + 5
	.cfi_same_value 29
	pop r28
	.cfi_def_cfa 32, RETURN_BYTES + 4
	.cfi_same_value 28
	pop r15
	.cfi_def_cfa 32, RETURN_BYTES + 3
	.cfi_same_value 15
	pop r14
	.cfi_def_cfa 32, RETURN_BYTES + 2
	.cfi_same_value 14
	pop r17
	.cfi_def_cfa 32, RETURN_BYTES + 1
	.cfi_same_value 17
	pop r16
	.cfi_def_cfa 32, RETURN_BYTES + 0
	.cfi_same_value 16
	ret
	.cfi_endproc
	.size k233_support_conjugate, . - k233_support_conjugate

#endif
